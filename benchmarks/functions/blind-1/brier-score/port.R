brier_score <- function(forecasts, outcomes) {
  if (length(forecasts) == 0 || length(forecasts) != length(outcomes)) {
    stop("need one outcome for each forecast")
  }
  p <- as.numeric(forecasts)
  if (any(p < 0 | p > 1)) stop("forecasts must be probabilities")
  miss <- ifelse(as.logical(outcomes), 1 - p, p)
  sum(miss^2) / length(miss)
}
