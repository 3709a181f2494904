# Insulin sensitivity and secretion indices from oral glucose tolerance tests.

minutes <- c(0, 30, 60, 90, 120, 180)
mg_per_mmol <- 18.016
subjects <- list(
  lean = list(glucose = c(86, 138, 121, 102, 91, 74),
              insulin = c(5.2, 48, 41.5, 29, 20.4, 6.1),
              weight = 68, height = 1.77),
  impaired = list(glucose = c(104, 176, 198, 181, 158, 97),
                  insulin = c(13.8, 71, 104, 118.5, 96, 31),
                  weight = 93, height = 1.72),
  diabetic = list(glucose = c(139, 214, 268, 281, 254, 188),
                  insulin = c(16.5, 29, 42.5, 49, 47.2, 33),
                  weight = 101, height = 1.69)
)

auc <- function(y) {
  widths <- diff(minutes[seq_along(y)])
  sum(widths * (head(y, -1) + tail(y, -1)) / 2)
}

incremental_auc <- function(y) auc(pmax(y - y[1], 0))

matsuda_index <- function(glucose, insulin) {
  two_hours <- minutes <= 120
  mean_glucose <- auc(glucose[two_hours]) / 120
  mean_insulin <- auc(insulin[two_hours]) / 120
  1e4 / sqrt(glucose[1] * insulin[1] * mean_glucose * mean_insulin)
}

disposal_rate <- function(glucose) {
  falling <- which.max(glucose):length(glucose)
  fit <- lm(log(glucose[falling]) ~ minutes[falling])
  -100 * coef(fit)[[2]]
}

variation <- function(x) {
  spread <- sqrt(mean((x - mean(x))^2))
  spread / mean(x)
}

ogtt_indices <- function(glucose, insulin, weight, height) {
  mmol <- glucose / mg_per_mmol
  insulinogenic <- diff(insulin[1:2]) / diff(glucose[1:2])
  sensitivity <- matsuda_index(glucose, insulin)
  bmi <- weight / height^2
  c(
    homa_ir = mmol[1] * insulin[1] / 22.5,
    quicki = 1 / (log10(glucose[1]) + log10(insulin[1])),
    excess_glucose = incremental_auc(glucose),
    matsuda = sensitivity,
    disposition = insulinogenic * sensitivity,
    stumvoll = 18.8 - 0.271 * bmi - 0.0052 * 6 * insulin[5] - 0.27 * mmol[4],
    disposal_rate = disposal_rate(glucose),
    glucose_cv = variation(glucose)
  )
}

for (id in names(subjects)) {
  values <- do.call(ogtt_indices, subjects[[id]])
  writeLines(sprintf("%s %s %.10g", id, names(values), values))
}
