outlier_count <- function(values, cutoff) {
  if (length(values) < 3) stop("need at least three values")
  centre <- median(values)
  spread <- mad(values)
  sum(abs(values - centre) > cutoff * spread)
}
