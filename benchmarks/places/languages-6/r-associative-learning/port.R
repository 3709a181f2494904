# Rescorla-Wagner and Pearce-Hall learning in classic conditioning designs.

salience <- c(A = 0.45, B = 0.3, X = 0.2)
beta_on <- 0.5
beta_off <- 0.28

phase <- function(block, repeats) rep(block, times = repeats)

designs <- list(
  blocking = c(phase("A+", 10), phase(c("AB+", "X+"), 6)),
  inhibition = c(phase(c("A+", "AX-"), 12), phase("BX+", 3)),
  extinction = c(phase("AB+", 8), phase(c("A-", "A-", "BX+"), 4))
)

parse_trials <- function(codes) {
  list(
    cues = strsplit(substr(codes, 1, nchar(codes) - 1), ""),
    rewarded = endsWith(codes, "+")
  )
}

per_cue <- function(value) setNames(rep(value, length(salience)), names(salience))

rescorla_wagner <- function(trials) {
  strength <- per_cue(0)
  rate <- ifelse(trials$rewarded, beta_on, beta_off)
  errors <- numeric(length(rate))
  for (i in seq_along(errors)) {
    present <- trials$cues[[i]]
    errors[i] <- trials$rewarded[i] - sum(strength[present])
    strength[present] <- strength[present] + salience[present] * rate[i] * errors[i]
  }
  list(strength = strength, errors = errors)
}

mean_attention <- function(trials, errors, gamma = 0.35) {
  alpha <- per_cue(0.8)
  for (i in seq_along(errors)) {
    present <- trials$cues[[i]]
    alpha[present] <- gamma * abs(errors[i]) + (1 - gamma) * alpha[present]
  }
  mean(alpha)
}

response <- function(v) plogis(6 * (pmax(v, 0) - 0.4))

spread <- function(x) sqrt(mean((x - mean(x))^2))

for (design in names(designs)) {
  trials <- parse_trials(designs[[design]])
  fit <- rescorla_wagner(trials)
  results <- c(
    setNames(fit$strength, paste0("strength_", names(salience))),
    mean_response = mean(response(fit$strength)),
    attention = mean_attention(trials, fit$errors),
    error_spread = spread(fit$errors),
    late_error = sum(abs(tail(fit$errors, 4)))
  )
  writeLines(sprintf("%s %s %.10g", design, names(results), results))
}
