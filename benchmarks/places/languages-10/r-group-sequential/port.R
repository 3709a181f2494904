# Stopping boundaries for a one-sided trial with interim looks and alpha spending.
alpha <- 0.025
patients <- c(120, 210, 320, 400)
effect <- 2.4
outcome_sd <- 7.5
panels <- 40

alpha_spent <- function(fraction) alpha * expm1(3 * fraction) / expm1(3)

crossing_prob <- function(state, bound, step, drift = 0) {
  above <- pnorm(bound, mean = state$x + drift * step, sd = sqrt(step), lower.tail = FALSE)
  sum(state$mass * above)
}

advance <- function(state, bound, step, drift = 0) {
  grid <- seq(-5, bound, length.out = panels + 1)
  width <- (bound + 5) / panels
  simpson <- c(1, rep_len(c(4, 2), panels - 1), 1) * width / 3
  kernel <- dnorm(outer(grid, state$x, "-"), drift * step, sqrt(step))
  list(x = grid, mass = drop(kernel %*% state$mass) * simpson)
}

solve_bound <- function(state, step, target) {
  bracket <- c(0, 6)
  for (i in seq_len(50)) {
    mid <- mean(bracket)
    if (crossing_prob(state, mid, step) > target) bracket[1] <- mid else bracket[2] <- mid
  }
  mean(bracket)
}

report <- function(label, value) cat(sprintf("%s %.10g\n", label, value))

n_max <- tail(patients, 1)
drift <- effect / outcome_sd * sqrt(n_max / 4)
fractions <- patients / n_max
steps <- diff(c(0, fractions))
targets <- diff(alpha_spent(c(0, fractions)))
under_null <- under_alt <- list(x = 0, mass = 1)
stops <- numeric(length(patients))

for (k in seq_along(patients)) {
  bound <- solve_bound(under_null, steps[k], targets[k])
  stops[k] <- crossing_prob(under_alt, bound, steps[k], drift)
  under_null <- advance(under_null, bound, steps[k])
  under_alt <- advance(under_alt, bound, steps[k], drift)
  z <- bound / sqrt(fractions[k])
  report(paste("look", k, "critical z"), z)
  report(paste("look", k, "nominal p"), pnorm(-z))
  report(paste("look", k, "stop chance"), stops[k])
}

saved <- sum(stops * (n_max - patients))
report("power", sum(stops))
report("fixed design power", pnorm(drift - qnorm(1 - alpha)))
report("expected patients", n_max - saved)
