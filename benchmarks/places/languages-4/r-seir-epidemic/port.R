population <- 250000
sigma <- 1 / 4.5
gamma <- 1 / 7
dt <- 0.5

contact_rate <- function(t) if (t >= 40 && t < 75) 0.17 else 0.46

derivative <- function(t, y) {
  infections <- contact_rate(t) * y[["S"]] * y[["I"]] / population
  onsets <- sigma * y[["E"]]
  recoveries <- gamma * y[["I"]]
  c(-infections, infections - onsets, onsets - recoveries, recoveries)
}

rk4 <- function(y, t) {
  k1 <- derivative(t, y)
  k2 <- derivative(t + dt / 2, y + dt / 2 * k1)
  k3 <- derivative(t + dt / 2, y + dt / 2 * k2)
  k4 <- derivative(t + dt, y + dt * k3)
  y + dt / 6 * (k1 + 2 * k2 + 2 * k3 + k4)
}

times <- seq(0, 180, by = dt)
start <- c(S = population - 30, E = 20, I = 10, R = 0)
path <- do.call(rbind, Reduce(rk4, head(times, -1), start, accumulate = TRUE))

for (day in seq(30, 180, by = 30)) {
  state <- path[day / dt + 1, ]
  cat(sprintf("day %d %s: %.17g\n", day, names(state), state), sep = "")
}

infectious <- path[, "I"]
cat(sprintf("peak: %.17g\n", max(infectious)))
cat(sprintf("peak day: %.17g\n", times[which.max(infectious)]))
cat(sprintf("days over capacity: %.17g\n", sum(infectious * 0.04 > 600) * dt))
