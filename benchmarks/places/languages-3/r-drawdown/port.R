# Risk figures for two funds against a benchmark, from month-end prices.

funds <- list(
  growth = c(100, 104.2, 109.8, 103.1, 96.4, 99.7, 107.5, 113.9, 111.2, 118.6, 109.3, 115.8, 122.4),
  income = c(50, 50.6, 51.3, 50.9, 49.8, 50.1, 50.7, 51.9, 52.2, 52.0, 51.1, 52.5, 53.4)
)
benchmark <- c(2000, 2046, 2110, 2051, 1962, 1998, 2087, 2160, 2149, 2215, 2118, 2190, 2266)
rf <- 0.02 / 12

simple_returns <- function(nav) {
  diff(nav) / head(nav, -1)
}

longest_run <- function(flags) {
  runs <- rle(flags)
  max(0, runs$lengths[runs$values])
}

risk_figures <- function(nav, mkt) {
  ret <- simple_returns(nav)
  premium <- ret - rf
  vol <- sqrt(mean((ret - mean(ret))^2)) * sqrt(12)
  shortfall <- pmin(premium, 0)
  down_dev <- sqrt(mean(shortfall^2) * 12)
  annual_premium <- mean(premium) * 12
  slope <- cov(ret, mkt) / var(mkt)
  c(
    volatility = vol,
    sharpe = annual_premium / vol,
    sortino = annual_premium / down_dev,
    beta = slope,
    alpha = annual_premium - 12 * slope * (mean(mkt) - rf),
    `value at risk` = -quantile(ret, 0.1, names = FALSE)
  )
}

mkt <- simple_returns(benchmark)
for (fund in names(funds)) {
  nav <- funds[[fund]]
  figures <- risk_figures(nav, mkt)
  dd <- 1 - nav / cummax(nav)
  trough <- which.max(dd) - 1
  submerged <- longest_run(dd > 0)
  cat(sprintf("%s %s: %.5f\n", fund, names(figures), figures), sep = "")
  cat(sprintf("%s max drawdown: %.5f\n", fund, max(dd)))
  cat(sprintf("%s trough month: %d\n", fund, trough))
  cat(sprintf("%s months under water: %d\n", fund, submerged))
}
