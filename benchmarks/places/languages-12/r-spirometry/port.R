# Indices of a forced expiration, before and after a bronchodilator.

dt <- 0.25
blows <- list(
  pre = c(0, 0.02, 0.41, 1.18, 1.69, 2.05, 2.33, 2.55, 2.73, 2.88, 3, 3.1, 3.18, 3.24,
          3.29, 3.33, 3.36),
  post = c(0, 0.04, 0.62, 1.58, 2.16, 2.56, 2.85, 3.06, 3.22, 3.34, 3.43, 3.5, 3.55, 3.59,
           3.61, 3.63, 3.64)
)
room <- list(celsius = 21.5, mmhg = 748)
patient <- list(age = 54, height = 1.76)

btps_factor <- function(celsius, mmhg) {
  vapour <- 10^(8.07131 - 1730.63 / (233.426 + celsius))
  310.15 / (273.15 + celsius) * (mmhg - vapour) / (mmhg - 47)
}

predicted_fev1 <- function(age, height) 4.30 * height - 0.029 * age - 2.49

analyse_blow <- function(raw) {
  volume <- raw * btps_factor(room$celsius, room$mmhg)
  time <- (seq_along(raw) - 1) * dt
  steps <- diff(volume)
  steepest <- which.max(steps)
  peak_flow <- steps[steepest] / dt
  start <- time[steepest] - volume[steepest] / peak_flow

  fvc <- tail(volume, 1)
  fev1 <- approx(time, volume, xout = start + 1, rule = 2)$y
  quartile_times <- approx(volume, time, xout = c(0.25, 0.75) * fvc)$y
  midpoints <- head(time, -1) + dt / 2
  decay <- log(steps[7] / steps[12]) / (5 * dt)

  c(
    fvc = fvc,
    fev1 = fev1,
    peak_flow = peak_flow,
    mid_flow = fvc / 2 / diff(quartile_times),
    transit_time = sum(steps * (midpoints - start)) / fvc,
    time_constant = 1 / decay,
    z_score = (fev1 - predicted_fev1(patient$age, patient$height)) / 0.51
  )
}

results <- sapply(blows, analyse_blow)
for (blow in colnames(results)) {
  cat(sprintf("%s %s %.10g\n", blow, rownames(results), results[, blow]), sep = "")
}
fev1 <- results["fev1", ]
gain <- (fev1[["post"]] - fev1[["pre"]]) / fev1[["pre"]]
cat(sprintf("reversibility_percent %.10g\n", 100 * gain))
