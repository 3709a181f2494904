report <- function(label, value) cat(sprintf("%s %.17g\n", label, value), sep = "")

shoppers <- read.csv("shoppers.csv")
cap <- quantile(shoppers$spend, 0.95, names = FALSE)
shoppers$capped <- pmin(shoppers$spend, cap)

theta <- with(shoppers, cov(capped, prior_spend) / var(prior_spend))
shoppers$adjusted <- with(shoppers, capped - theta * (prior_spend - mean(prior_spend)))

report("cap", cap)
report("theta", theta)
report("variance_reduction", 1 - var(shoppers$adjusted) / var(shoppers$capped))

arms <- split(shoppers, shoppers$arm)
for (metric in c("capped", "adjusted")) {
  test <- t.test(arms$banner[[metric]], arms$control[[metric]], conf.level = 0.9)
  report(
    paste(metric, c("lift", "t", "df", "p", "low", "high"), sep = "_"),
    c(
      test$estimate[1] / test$estimate[2] - 1,
      test$statistic, test$parameter, test$p.value, test$conf.int
    )
  )
}

by_device <- with(shoppers, tapply(adjusted, list(device, arm), mean))
report(paste0("effect_", rownames(by_device)), by_device[, "banner"] - by_device[, "control"])

z <- qnorm(0.975) + qnorm(0.8)
standard_error <- sd(shoppers$adjusted) * sqrt(sum(1 / table(shoppers$arm)))
report("detectable_effect", z * standard_error)
