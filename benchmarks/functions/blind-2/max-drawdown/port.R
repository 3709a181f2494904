max_drawdown <- function(prices) {
  prices <- as.numeric(prices)
  if (any(prices <= 0)) stop("prices must be positive")
  peaks <- cummax(prices)
  max(0, (peaks - prices) / peaks)
}
