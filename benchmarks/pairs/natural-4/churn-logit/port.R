# Logistic regression of subscriber churn, fitted by Newton's method.

fit_logit <- function(x, y, max_iter = 25, tol = 1e-10) {
  beta <- numeric(ncol(x))
  for (iter in seq_len(max_iter)) {
    prob <- plogis(drop(x %*% beta))
    information <- crossprod(x, x * (prob * (1 - prob)))
    step <- drop(solve(information, crossprod(x, y - prob)))
    beta <- beta + step
    if (max(abs(step)) < tol) break
  }
  list(coef = beta, vcov = solve(information), fitted = plogis(drop(x %*% beta)))
}

binomial_deviance <- function(y, prob) -2 * sum(dbinom(y, 1, prob, log = TRUE))

emit <- function(label, value) cat(sprintf("%s %.17g\n", label, value), sep = "")

accounts <- read.csv("accounts.csv")
x <- with(accounts, cbind(intercept = 1, log_tenure = log1p(tenure), fee = fee / 10, tickets))
y <- accounts$churned

model <- fit_logit(x, y)
se <- sqrt(diag(model$vcov))
coefs <- cbind(coef = model$coef, se = se, p = 2 * pnorm(-abs(model$coef / se)))
for (term in colnames(x)) {
  emit(paste(term, colnames(coefs), sep = "_"), coefs[term, ])
}

residual <- binomial_deviance(y, model$fitted)
null <- binomial_deviance(y, mean(y))
n_pos <- sum(y == 1)
n_neg <- sum(y == 0)
rank_sum <- sum(rank(model$fitted)[y == 1])

emit("deviance", residual)
emit("pseudo_r2", 1 - residual / null)
emit("lr_test_p", pchisq(null - residual, df = ncol(x) - 1, lower.tail = FALSE))
emit("brier", mean((model$fitted - y)^2))
emit("auc", (rank_sum - n_pos * (n_pos + 1) / 2) / (n_pos * n_neg))
