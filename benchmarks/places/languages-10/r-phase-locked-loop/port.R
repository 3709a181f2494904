# A three-phase mains PLL that rides through a phase jump and a frequency step.
sample_rate <- 2000
nominal_hz <- 50
n_samples <- 600
damping <- 0.707
bandwidth_hz <- 18
max_pull <- 45

grid_angle <- function(t) {
  jump <- ifelse(t >= 0.1, 25 * pi / 180, 0)
  2 * pi * (nominal_hz * t - 0.8 * pmax(0, t - 0.2)) + 0.3 + jump
}

clarke <- function(angle) {
  shifted <- angle - 2 * pi * (0:2) / 3
  v <- c(1, 0.96, 1.02) * cos(shifted) + 0.03 * cos(5 * shifted)
  complex(real = (2 * v[1] - v[2] - v[3]) / 3, imaginary = (v[2] - v[3]) / sqrt(3))
}

wrap_angle <- function(angle) (angle + pi) %% (2 * pi) - pi

track <- function(angles) {
  natural <- 2 * pi * bandwidth_hz
  kp <- 2 * damping * natural
  ki <- natural^2
  theta <- integral <- 0
  estimate <- omega <- numeric(length(angles))
  for (n in seq_along(angles)) {
    phasor <- clarke(angles[n])
    q <- Im(phasor * exp(-1i * theta)) / Mod(phasor)
    integral <- integral + ki * q / sample_rate
    pull <- max(-max_pull, min(max_pull, kp * q + integral))
    omega[n] <- 2 * pi * nominal_hz + pull
    estimate[n] <- theta
    theta <- wrap_angle(theta + omega[n] / sample_rate)
  }
  data.frame(error = wrap_angle(angles - estimate) * 180 / pi, hz = omega / (2 * pi))
}

summarise_stage <- function(stage) {
  settled <- tail(stage$hz, 80)
  c(
    "rms error" = sqrt(mean(stage$error^2)),
    "undershoot" = min(stage$error),
    "unlocked samples" = sum(abs(stage$error) > 1),
    "frequency" = mean(settled),
    "jitter" = sqrt(mean((settled - mean(settled))^2))
  )
}

times <- (seq_len(n_samples) - 1) / sample_rate
stages <- split(track(grid_angle(times)), gl(3, 200, labels = c("start", "jump", "step")))
for (name in names(stages)) {
  figures <- summarise_stage(stages[[name]])
  writeLines(sprintf("%s %s %.10g", name, names(figures), figures))
}
