first_year <- 1712
master <- c(142, 118, 163, 97, 88, 131, 155, 149, 72, 104, 126, 171, 138, 91, 115, 84, 147, 160,
            109, 66, 95, 133, 121, 152, 87, 112, 140, 78, 101, 129, 93, 136, 158, 107, 82, 119)
samples <- list(
  rafter = c(231, 214, 118, 149, 190, 236, 201, 122, 160, 109, 181, 207, 131, 90, 111, 163),
  sill = c(98, 117, 74, 52, 61, 95, 95, 102, 66, 71, 99, 49, 72, 80, 69, 85, 104),
  post = c(305, 214, 330, 221, 170, 262, 270, 281, 139, 172, 230, 281, 240, 146)
)

detrend <- function(widths) {
  windows <- embed(widths, 5)
  log(windows[, 3] / rowMeans(windows))
}

trend_agreement <- function(a, b) {
  mismatch <- abs(sign(diff(a)) - sign(diff(b)))
  mean(1 - mismatch / 2)
}

mean_sensitivity <- function(widths) {
  pair_sums <- head(widths, -1) + tail(widths, -1)
  mean(2 * abs(diff(widths)) / pair_sums)
}

sliding_t <- function(widths) {
  index <- detrend(widths)
  reference <- detrend(master)
  n <- length(index)
  shifts <- 0:(length(reference) - n)
  r <- vapply(shifts, function(s) cor(index, reference[s + seq_len(n)]), numeric(1))
  r * sqrt((n - 2) / (1 - r^2))
}

crossdate <- function(widths) {
  t_values <- sliding_t(widths)
  best <- which.max(t_values)
  others <- t_values[-best]
  spread <- sqrt(mean((others - mean(others))^2))
  rings <- seq(best, length.out = length(widths))
  c(
    "last ring" = first_year + max(rings) - 1,
    "t value" = t_values[best],
    isolation = (t_values[best] - max(others)) / spread,
    agreement = trend_agreement(widths, master[rings]),
    sensitivity = mean_sensitivity(widths)
  )
}

for (timber in names(samples)) {
  result <- crossdate(samples[[timber]])
  writeLines(sprintf("%s %s %.12g", timber, names(result), result))
}
