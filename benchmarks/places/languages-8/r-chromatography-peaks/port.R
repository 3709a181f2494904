solutes <- data.frame(
  centre = c(2.43, 3.87, 4.71, 7.16),
  height = c(58, 112, 37, 74),
  front = c(0.071, 0.088, 0.102, 0.143),
  tail = c(0.094, 0.131, 0.139, 0.226)
)
dt <- 0.04
dead_time <- 0.92
times <- seq(0, by = dt, length.out = 226)

detector <- function(t) {
  sigma <- ifelse(t < solutes$centre, solutes$front, solutes$tail)
  bands <- solutes$height * exp(-0.5 * ((t - solutes$centre) / sigma)^2)
  3 + 0.45 * t + 0.2 * sin(37 * t) + sum(bands)
}

remove_drift <- function(signal) {
  ends <- function(x) c(mean(head(x, 10)), mean(tail(x, 10)))
  level <- ends(signal)
  anchor <- ends(times)
  signal - level[1] - diff(level) / diff(anchor) * (times - anchor[1])
}

find_apexes <- function(signal, threshold = 10) {
  turning <- which(diff(sign(diff(signal))) == -2) + 1
  turning[signal[turning] > threshold]
}

# Times at which the two flanks pass the given fraction of the apex height.
flanks <- function(signal, apex, fraction) {
  level <- signal[apex] * fraction
  below <- which(signal <= level)
  before <- max(below[below < apex]) + 0:1
  after <- min(below[below > apex]) - 0:1
  sapply(list(before, after), function(i) approx(signal[i], times[i], level)$y)
}

measure_peak <- function(apex, signal) {
  top <- signal[apex + -1:1]
  curvature <- diff(top, differences = 2)
  time <- times[apex] + dt * (top[1] - top[3]) / (2 * curvature)
  foot <- flanks(signal, apex, 0.05)
  inside <- times >= foot[1] & times <= foot[2]
  data.frame(
    time = time,
    width = diff(flanks(signal, apex, 0.5)),
    area = dt * sum(signal[inside]),
    tailing = diff(foot) / (2 * (time - foot[1]))
  )
}

signal <- remove_drift(vapply(times, detector, numeric(1)))
peaks <- do.call(rbind, lapply(find_apexes(signal), measure_peak, signal = signal))

figures <- with(peaks, cbind(
  "retention factor" = (time - dead_time) / dead_time,
  plates = 5.54 * (time / width)^2,
  "area percent" = 100 * proportions(area),
  tailing = tailing
))
for (n in seq_len(nrow(figures))) {
  writeLines(sprintf("peak %d %s %.11g", n, colnames(figures), figures[n, ]))
}

resolution <- 1.18 * diff(peaks$time) / (head(peaks$width, -1) + peaks$width[-1])
writeLines(sprintf("pair %d resolution %.11g", seq_along(resolution), resolution))
