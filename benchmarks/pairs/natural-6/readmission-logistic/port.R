# Logistic model of 30-day hospital readmission, fitted by Newton's method on synthetic data.

report <- function(label, value) cat(sprintf("%s %.17g\n", label, value), sep = "")

fit_logistic <- function(x, y, tol = 1e-10, max_iter = 25) {
  beta <- numeric(ncol(x))
  for (i in seq_len(max_iter)) {
    risk <- plogis(drop(x %*% beta))
    information <- crossprod(x, x * (risk * (1 - risk)))
    step <- drop(solve(information, crossprod(x, y - risk)))
    beta <- beta + step
    if (max(abs(step)) < tol) break
  }
  list(beta = beta, se = sqrt(diag(solve(information))), risk = plogis(drop(x %*% beta)))
}

patients <- read.csv("patients.csv")
x <- with(patients, cbind(
  intercept = 1,
  age_decade = (age - 65) / 10,
  stay = pmin(stay_days, 10),
  log_creatinine = log(creatinine),
  diabetes = diabetes
))
y <- patients$readmitted
fit <- fit_logistic(x, y)

coefs <- with(fit, cbind(odds_ratio = exp(beta), se = se, p = 2 * pnorm(-abs(beta / se))))
for (term in colnames(x)) {
  report(paste(term, colnames(coefs), sep = "_"), coefs[term, ])
}

gaps <- outer(fit$risk[y == 1], fit$risk[y == 0], "-")
report("deviance", -2 * sum(dbinom(y, 1, fit$risk, log = TRUE)))
report("brier", mean((fit$risk - y)^2))
report("auc", mean((gaps > 0) + 0.5 * (gaps == 0)))
report("risk_p90", quantile(fit$risk, 0.9))
