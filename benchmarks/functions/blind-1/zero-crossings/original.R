crossing_rate <- function(signal, dead_band) {
  if (dead_band < 0) stop("dead band must not be negative")
  x <- as.numeric(signal)
  if (length(x) < 2) return(0)
  signs <- sign(x[abs(x) > dead_band])
  sum(diff(signs) != 0) / (length(x) - 1)
}
