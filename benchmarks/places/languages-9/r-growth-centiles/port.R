# Weight-for-age scores of infants from an LMS growth chart.

chart <- data.frame(
  month = c(0, 3, 6, 12, 18, 24),
  L = c(0.3487, 0.1738, 0.1257, 0.0644, 0.0211, -0.0137),
  M = c(3.3464, 6.3762, 7.9340, 9.6479, 10.9385, 12.1515),
  S = c(0.14602, 0.11727, 0.10958, 0.10925, 0.11119, 0.11426)
)

infants <- data.frame(
  name = c("abel", "bram", "cato", "dirk", "emil"),
  gestation = c(40, 32, 38, 41, 35),
  day1 = c(61, 120, 95, 150, 200),
  kg1 = c(5.42, 4.65, 4.10, 9.35, 7.25),
  day2 = c(250, 400, 310, 560, 690),
  kg2 = c(8.91, 8.70, 6.05, 16.40, 11.15)
)

corrected_months <- function(days, gestation) {
  weeks_early <- ifelse(gestation < 37, 40 - gestation, 0)
  (days - 7 * weeks_early) / 30.4375
}

chart_at <- function(month) {
  lapply(chart[-1], function(column) approx(chart$month, column, xout = month)$y)
}

weight_at <- function(z, lms) {
  with(lms, M * (1 + L * S * z)^(1 / L))
}

z_score <- function(kg, month) {
  lms <- chart_at(month)
  z <- with(lms, ((kg / M)^L - 1) / (L * S))
  side <- sign(z)
  edge <- weight_at(3 * side, lms)
  band <- abs(edge - weight_at(2 * side, lms))
  ifelse(abs(z) <= 3, z, 3 * side + (kg - edge) / band)
}

conditional_gain <- function(first, second, gap) {
  r <- 0.92 * exp(-0.031 * gap)
  (second - r * first) / sqrt(1 - r^2)
}

report <- function(label, value) cat(sprintf("%s %.10g\n", label, value), sep = "")

age1 <- corrected_months(infants$day1, infants$gestation)
age2 <- corrected_months(infants$day2, infants$gestation)
z1 <- z_score(infants$kg1, age1)
z2 <- z_score(infants$kg2, age2)
gain <- conditional_gain(z1, z2, age2 - age1)
scores <- cbind(z1, z2, centile = 100 * pnorm(z2), gain)

for (i in seq_len(nrow(scores))) {
  report(paste(infants$name[i], colnames(scores), sep = "_"), scores[i, ])
}
gain_spread <- sqrt(mean((gain - mean(gain))^2))
report("gain_mean", mean(gain))
report("gain_spread", gain_spread)
report("ninth_centile_kg", weight_at(-4 / 3, chart_at(9)))
