sales <- c(31.2, 24.5, 27.9, 38.4, 33.6, 26.1, 30.7, 41.9,
           35.3, 29.4, 32.2, 45.8, 38.9, 30.6, 35.5, 48.1)
period <- 4
alpha <- 0.4
beta <- 0.15
gamma <- 0.3

level <- mean(sales[1:period])
trend <- (mean(sales[(period + 1):(2 * period)]) - level) / period
season <- sales[1:period] - level
errors <- numeric(0)
for (t in (period + 1):length(sales)) {
  slot <- (t - 1) %% period + 1
  errors <- c(errors, sales[t] - (level + trend + season[slot]))
  previous <- level
  level <- alpha * (sales[t] - season[slot]) + (1 - alpha) * (level + trend)
  trend <- beta * (level - previous) + (1 - beta) * trend
  season[slot] <- gamma * (sales[t] - level) + (1 - gamma) * season[slot]
}

ahead <- seq_len(period)
forecast <- level + ahead * trend + season
cat(sprintf("level %.9f\n", level))
cat(sprintf("trend %.9f\n", trend))
cat(sprintf("mean_error %.9f\n", mean(abs(errors))))
cat(sprintf("forecast%d %.9f\n", ahead, forecast), sep = "")
