# Control limits, CUSUM and process capability for a bottle filling line.

# millilitres over the nominal fill, four bottles an hour
fills <- matrix(c(
  2.1, 3.4, 1.8, 2.9, 3.0, 2.2, 2.7, 1.5, 1.9, 2.6, 3.3, 2.4, 2.8, 1.2, 2.0, 2.5,
  2.3, 3.1, 2.6, 3.6, 1.7, 2.4, 1.1, 2.2, 2.9, 3.5, 2.3, 3.0, 3.2, 2.7, 3.9, 3.1,
  3.8, 3.0, 4.4, 3.5, 3.3, 4.1, 2.8, 3.7, 4.2, 3.6, 4.7, 3.4, 2.6, 3.2, 1.9, 2.8
), ncol = 4, byrow = TRUE)
baseline <- 7
d2 <- 2.059
d4 <- 2.282
spec <- list(lower = 0, upper = 5.5, target = 2.5)

chart_limits <- function(groups) {
  ranges <- apply(groups, 1, function(g) diff(range(g)))
  mean_range <- mean(ranges)
  list(centre = mean(rowMeans(groups)), mean_range = mean_range, sigma = mean_range / d2)
}

cusum <- function(scores, slack = 0.5) {
  advance <- function(level, z) max(0, level + z - slack)
  Reduce(advance, scores, 0, accumulate = TRUE)[-1]
}

capability <- function(values, sigma) {
  mu <- mean(values)
  overall <- sqrt(mean((values - mu)^2))
  margin <- min(spec$upper - mu, mu - spec$lower)
  width <- spec$upper - spec$lower
  under <- pnorm(spec$lower, mu, overall)
  over <- pnorm(spec$upper, mu, overall, lower.tail = FALSE)
  c(
    cp = width / (6 * sigma),
    cpk = margin / (3 * sigma),
    ppk = margin / (3 * overall),
    cpm = width / (6 * sqrt(overall^2 + (mu - spec$target)^2)),
    defects_ppm = 1e6 * (under + over)
  )
}

chart <- chart_limits(head(fills, baseline))
std_error <- chart$sigma / sqrt(ncol(fills))
scores <- (rowMeans(fills) - chart$centre) / std_error
high <- cusum(scores)
low <- cusum(-scores)

results <- c(
  centre = chart$centre,
  lower_limit = chart$centre - 3 * std_error,
  upper_limit = chart$centre + 3 * std_error,
  range_limit = d4 * chart$mean_range,
  cusum_high_peak = max(high),
  cusum_low_peak = max(low),
  cusum_high_last = tail(high, 1),
  capability(as.vector(fills), chart$sigma)
)
writeLines(sprintf("%s %.11g", names(results), results))
writeLines(paste("hours_out_of_control", sum(abs(scores) > 3)))
