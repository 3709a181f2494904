# Fit a four-parameter logistic curve to ELISA standards and read off the unknowns.
unknowns <- c(0.214, 0.655, 1.238, 1.902, 2.411)
dilution <- 20

report <- function(label, value) cat(sprintf("%s %.17g\n", label, value), sep = "")

logistic4 <- function(theta, conc) {
  with(as.list(theta), top + (bottom - top) / (1 + (conc / ec50)^hill))
}

jacobian <- function(theta, conc) {
  with(as.list(theta), {
    u <- (conc / ec50)^hill
    share <- 1 / (1 + u)
    slope <- (bottom - top) * u * share^2
    cbind(share, 1 - share, slope * hill / ec50, -slope * log(conc / ec50))
  })
}

standards <- read.csv("standards.csv")
conc <- standards$conc
od <- standards$od

theta <- c(bottom = min(od), top = max(od), ec50 = exp(mean(log(conc))), hill = 1)
for (iter in seq_len(50)) {
  step <- qr.solve(jacobian(theta, conc), od - logistic4(theta, conc))
  theta <- theta + step
  if (max(abs(step / theta)) < 1e-11) break
}

rss <- sum((od - logistic4(theta, conc))^2)
dof <- length(od) - length(theta)
variance <- rss / dof
se <- sqrt(variance * diag(solve(crossprod(jacobian(theta, conc)))))
margin <- qt(0.975, dof) * se

estimates <- rbind(theta, se, theta - margin, theta + margin)
for (name in names(theta)) {
  report(paste0(name, c("", "_se", "_low", "_high")), estimates[, name])
}
report("residual_sd", sqrt(variance))
report("r_squared", 1 - rss / sum((od - mean(od))^2))

found <- with(as.list(theta), dilution * ec50 * ((bottom - top) / (unknowns - top) - 1)^(1 / hill))
report(paste0("sample_", seq_along(found)), found)
