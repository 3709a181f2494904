# This script runs a seasonal SEIR model with a lockdown by fourth-order integration.
pars <- list(N = 50000, beta = 0.62, sigma = 0.25, gamma = 0.18)
n_days <- 120

contact_rate <- function(t, beta) {
  seasonal <- 1 + 0.15 * cos(2 * pi * t / 365)
  damping <- if (t >= 30 && t < 55) 0.45 else 1
  beta * seasonal * damping
}

seir <- function(t, state, pars) {
  with(c(as.list(state), pars), {
    infections <- contact_rate(t, beta) * S * I / N
    onsets <- sigma * E
    recoveries <- gamma * I
    c(-infections, infections - onsets, onsets - recoveries, recoveries)
  })
}

rk4_step <- function(f, t, y, h, ...) {
  k1 <- f(t, y, ...)
  k2 <- f(t + h / 2, y + h / 2 * k1, ...)
  k3 <- f(t + h / 2, y + h / 2 * k2, ...)
  k4 <- f(t + h, y + h * k3, ...)
  y + h * (k1 + 2 * k2 + 2 * k3 + k4) / 6
}

out <- matrix(NA_real_, n_days + 1, 4, dimnames = list(NULL, c("S", "E", "I", "R")))
out[1, ] <- c(pars$N - 30, 20, 10, 0)
for (day in seq_len(n_days)) {
  out[day + 1, ] <- rk4_step(seir, day - 1, out[day, ], 1, pars)
}

infectious <- out[, "I"]
peak <- max(infectious)
peak_day <- which.max(infectious) - 1
cases <- -diff(out[, "S"])
blocks <- colSums(matrix(cases, nrow = 15))
strained <- sum(0.04 * infectious > 100)
attack_rate <- 1 - out[nrow(out), "S"] / pars$N

cat(sprintf("period %d cases: %.6f\n", seq_along(blocks), blocks), sep = "")
cat(sprintf("peak day: %d\n", peak_day))
cat(sprintf("peak infectious: %.6f\n", peak))
cat(sprintf("days over capacity: %d\n", strained))
cat(sprintf("attack rate: %.8f\n", attack_rate))
