wind_category <- function(speeds_ms) {
  breaks <- c(-Inf, 5.5, 19.5, 32.7, Inf)
  labels <- c("light", "breezy", "storm", "hurricane")
  bands <- cut(abs(as.numeric(speeds_ms)), breaks = breaks, labels = labels)
  as.list(as.character(bands))
}
