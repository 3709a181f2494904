trials <- data.frame(
  events_t = c(12, 31, 0, 54, 8, 19, 4, 88, 15),
  size_t = c(140, 402, 36, 610, 75, 221, 58, 1015, 96),
  events_c = c(25, 38, 5, 49, 21, 33, 11, 112, 12),
  size_c = c(138, 395, 34, 598, 80, 230, 55, 1002, 101)
)
z_crit <- 1.959964

log_odds_ratios <- function(trials) {
  cells <- with(trials, cbind(events_t, size_t - events_t, events_c, size_c - events_c))
  sparse <- apply(cells, 1, min) == 0
  cells[sparse, ] <- cells[sparse, ] + 0.5
  data.frame(
    yi = log(cells[, 1] * cells[, 4] / (cells[, 2] * cells[, 3])),
    vi = rowSums(1 / cells)
  )
}

pool <- function(es, tau2 = 0) {
  w <- 1 / (es$vi + tau2)
  list(mu = weighted.mean(es$yi, w), se = sqrt(1 / sum(w)))
}

heterogeneity <- function(es) {
  w <- 1 / es$vi
  q <- sum(w * (es$yi - pool(es)$mu)^2)
  excess <- max(0, q - (nrow(es) - 1))
  scaling <- sum(w) - sum(w^2) / sum(w)
  list(q = q, tau2 = excess / scaling, i2 = 100 * excess / q)
}

egger_intercept <- function(es) {
  precision <- 1 / sqrt(es$vi)
  deviate <- es$yi * precision
  coef(lm(deviate ~ precision))[[1]]
}

report <- function(label, ...) {
  writeLines(paste(label, paste(sprintf("%.11g", c(...)), collapse = " ")))
}

es <- log_odds_ratios(trials)
het <- heterogeneity(es)
report("Q", het$q)
report("tau squared", het$tau2)
report("I squared", het$i2)

models <- list(fixed = pool(es), random = pool(es, het$tau2))
for (model in names(models)) {
  fit <- models[[model]]
  limits <- exp(fit$mu + c(-1, 1) * z_crit * fit$se)
  p_value <- 2 * pnorm(-abs(fit$mu / fit$se))
  report(paste(model, "odds ratio"), exp(fit$mu))
  report(paste(model, "interval"), limits)
  report(paste(model, "p"), p_value)
}
report("Egger intercept", egger_intercept(es))

for (i in seq_len(nrow(es))) {
  rest <- es[-i, ]
  refit <- pool(rest, heterogeneity(rest)$tau2)
  report(paste("without trial", i), exp(refit$mu))
}
