report <- function(label, value) cat(sprintf("%s %.17g\n", label, value))

users <- read.csv("users.csv")
cap <- quantile(users$spend, 0.97, names = FALSE)
users$capped <- pmin(users$spend, cap)

theta <- coef(lm(capped ~ prior, data = users))[["prior"]]
users$adjusted <- with(users, capped - theta * (prior - mean(prior)))
arms <- split(users, users$arm)

report("cap", cap)
report("theta", theta)
report("variance_reduction", 1 - var(users$adjusted) / var(users$capped))

for (metric in c("capped", "adjusted")) {
  variant <- arms$variant[[metric]]
  control <- arms$control[[metric]]
  test <- t.test(variant, control)
  report(paste0(metric, "_lift"), mean(variant) / mean(control) - 1)
  report(paste0(metric, "_t"), test$statistic)
  report(paste0(metric, "_df"), test$parameter)
  report(paste0(metric, "_p"), test$p.value)
  report(paste0(metric, "_low"), test$conf.int[1])
  report(paste0(metric, "_high"), test$conf.int[2])
}

sizes <- table(users$arm)
rates <- tapply(users$returned, users$arm, mean)
pooled <- mean(users$returned)
z <- (rates[["variant"]] - rates[["control"]]) / sqrt(pooled * (1 - pooled) * sum(1 / sizes))
report("return_z", z)
report("return_p", 2 * pnorm(-abs(z)))
report("split_p", chisq.test(sizes)$p.value)
