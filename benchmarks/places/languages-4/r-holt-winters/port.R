sales <- c(362, 385, 432, 341, 382, 409, 498, 387, 473, 513, 582, 474,
           544, 582, 681, 557, 628, 707, 773, 592, 627, 725)
period <- 4
beta <- 0.15
gamma <- 0.3
phi <- 0.95

quarter <- function(t) (t - 1) %% period + 1

fit_model <- function(alpha, series) {
  first <- seq_len(period)
  level <- mean(series[first])
  trend <- (mean(series[first + period]) - level) / period
  season <- series[first] / level
  errors <- numeric(0)
  for (t in (period + 1):length(series)) {
    x <- series[t]
    k <- quarter(t)
    base <- level + phi * trend
    errors <- c(errors, x - base * season[k])
    new_level <- alpha * x / season[k] + (1 - alpha) * base
    trend <- beta * (new_level - level) + (1 - beta) * phi * trend
    season[k] <- gamma * x / new_level + (1 - gamma) * season[k]
    level <- new_level
  }
  list(level = level, trend = trend, season = season, rmse = sqrt(mean(errors^2)))
}

forecast <- function(fit, steps) {
  h <- seq_len(steps)
  (fit$level + cumsum(phi^h) * fit$trend) * fit$season[quarter(length(sales) + h)]
}

report <- function(labels, values) writeLines(sprintf("%s: %.17g", labels, values))

fits <- lapply(1:9 / 10, fit_model, series = sales)
rmse <- vapply(fits, `[[`, numeric(1), "rmse")
best <- fits[[which.min(rmse)]]

report(paste("rmse at", 1:9 * 10, "percent"), rmse)
report(c("level", "trend"), c(best$level, best$trend))
report(paste("forecast", 1:6), forecast(best, 6))
