# Risk report for a four-asset portfolio rebalanced daily.

trading_days <- 252
risk_free <- 0.035
weights <- c(equity = 0.45, emerging = 0.15, bonds = 0.30, gold = 0.10)

prices <- as.matrix(read.csv("prices.csv", row.names = "date"))[, names(weights)]
returns <- diff(prices) / head(prices, -1)
daily <- drop(returns %*% weights)
n <- length(daily)
wealth <- cumprod(1 + daily)

annualise <- function(sigma) sigma * sqrt(trading_days)

volatility <- annualise(sd(daily))
excess <- daily - risk_free / trading_days
cutoff <- quantile(daily, 0.05, names = FALSE)
rolling_sd <- apply(embed(daily, 20), 1, sd)
decay <- (1 - 0.06)^((n - 1):0)

report <- c(
  annual_return = wealth[[n]]^(trading_days / n) - 1,
  volatility = volatility,
  sharpe = mean(excess) * trading_days / volatility,
  max_drawdown = min(wealth / cummax(wealth) - 1),
  var_95 = -cutoff,
  shortfall_95 = -mean(daily[daily <= cutoff]),
  beta = cov(daily, returns[, "equity"]) / var(returns[, "equity"]),
  worst_20d_vol = annualise(max(rolling_sd)),
  ewma_vol = annualise(sqrt(weighted.mean(daily^2, decay)))
)

sigma <- cov(returns) * trading_days
contribution <- weights * drop(sigma %*% weights) / volatility
min_variance <- proportions(solve(sigma, rep(1, ncol(sigma))))
for (asset in names(weights)) {
  report[paste0("risk_", asset)] <- contribution[[asset]]
  report[paste0("minvar_", asset)] <- min_variance[[asset]]
}

writeLines(sprintf("%s %.17g", names(report), report))
