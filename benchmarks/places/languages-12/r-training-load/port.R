# Training load of a runner: session impulse, fitness, fatigue and weekly strain.

rest_hr <- 47
max_hr <- 191
diary <- data.frame(
  minutes = c(50, 0, 65, 40, 0, 95, 35, 55, 45, 70, 0, 40, 110, 30,
              60, 50, 75, 0, 45, 125, 40, 35, 0, 40, 25, 0, 20, 0),
  heart_rate = c(142, 0, 161, 133, 0, 146, 124, 144, 168, 149, 0, 131, 148, 122,
                 147, 171, 152, 0, 135, 151, 126, 138, 0, 164, 128, 0, 155, 0)
)

trimp <- function(minutes, heart_rate) {
  reserve <- pmax(0, (heart_rate - rest_hr) / (max_hr - rest_hr))
  minutes * reserve * 0.64 * exp(1.92 * reserve)
}

decayed_sum <- function(load, days, start) {
  retained <- exp(-1 / days)
  as.numeric(stats::filter(load, retained, method = "recursive", init = start))
}

weekly_summary <- function(load) {
  weeks <- matrix(load, ncol = 7, byrow = TRUE)
  total <- rowSums(weeks)
  monotony <- rowMeans(weeks) / apply(weeks, 1, sd)
  cbind(load = total, monotony = monotony, strain = total * monotony)
}

workload_ratios <- function(load) {
  vapply(21:length(load), function(day) {
    acute <- mean(load[(day - 6):day])
    chronic <- mean(load[(day - 20):day])
    acute / chronic
  }, numeric(1))
}

emit <- function(label, value) cat(sprintf("%s %.10g\n", label, value), sep = "")

load <- with(diary, trimp(minutes, heart_rate))
fitness <- decayed_sum(load, days = 42, start = 2100)
fatigue <- decayed_sum(load, days = 7, start = 380)
form <- 480 + 0.11 * fitness - 0.23 * fatigue

by_week <- weekly_summary(load)
for (w in seq_len(nrow(by_week))) {
  emit(paste0("week", w, " ", colnames(by_week)), by_week[w, ])
}
ratios <- workload_ratios(load)
hardest <- sort(load, decreasing = TRUE)[1:4]
emit("race_day_form", tail(form, 1))
emit("lowest_form", min(form))
emit("lowest_form_day", which.min(form))
emit("peak_ratio", max(ratios))
emit("final_ratio", tail(ratios, 1))
emit("hardest_share", sum(hardest) / sum(load))
