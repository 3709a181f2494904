arms <- list(
  drug = data.frame(
    weeks = c(6, 6, 6, 7, 9, 10, 11, 13, 16, 17, 20, 22, 23, 25, 32),
    event = c(1, 1, 0, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 0)
  ),
  placebo = data.frame(
    weeks = c(1, 2, 3, 4, 5, 5, 8, 8, 11, 12, 15, 17, 22, 24),
    event = c(1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 0)
  )
)

event_times <- function(arm) sort(unique(arm$weeks[arm$event == 1]))

risk_table <- function(arm, times = event_times(arm)) {
  data.frame(
    time = times,
    n = sapply(times, function(t) sum(arm$weeks >= t)),
    d = sapply(times, function(t) sum(arm$event[arm$weeks == t]))
  )
}

survival <- function(arm, horizon) {
  tab <- subset(risk_table(arm), time <= horizon)
  s <- prod(1 - tab$d / tab$n)
  greenwood <- with(tab, sum(d / (n * (n - d))))
  c(survival = s, se = s * sqrt(greenwood), hazard = sum(tab$d / tab$n))
}

log_rank <- function(a, b) {
  pooled <- risk_table(rbind(a, b))
  first <- risk_table(a, pooled$time)
  share <- first$n / pooled$n
  excess <- sum(first$d - pooled$d * share)
  variance <- with(pooled, sum(d * share * (1 - share) * (n - d) / (n - 1)))
  excess^2 / variance
}

for (name in names(arms)) {
  for (week in c(8, 16, 22)) {
    est <- survival(arms[[name]], week)
    cat(sprintf("%s week %d %s: %.17g\n", name, week, names(est), est), sep = "")
  }
}
cat(sprintf("log-rank: %.17g\n", log_rank(arms$drug, arms$placebo)))
