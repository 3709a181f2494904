# Estimate price elasticity for a loaf and set next week's bake quantities.
list_price <- 3.40
cost <- 1.15
salvage <- 0.40
days <- c("mon", "tue", "wed", "thu", "fri", "sat", "sun")

report <- function(label, value) cat(sprintf("%s %.17g\n", label, value), sep = "")

sales <- read.csv("sales.csv", colClasses = c(date = "Date"))
sales$weekday <- as.integer(format(sales$date, "%u"))
sales$week <- as.numeric(sales$date - min(sales$date)) / 7

season <- as.vector(tapply(sales$loaves, sales$weekday, mean)) / mean(sales$loaves)
sales$adjusted <- sales$loaves / season[sales$weekday]

fit <- lm(log(adjusted) ~ log(price) + week, data = sales)
estimates <- coef(summary(fit))

report("elasticity", estimates["log(price)", "Estimate"])
report("elasticity_se", estimates["log(price)", "Std. Error"])
report("weekly_growth", expm1(estimates["week", "Estimate"]))
report("residual_sd", sigma(fit))
report("mean_price_paid", weighted.mean(sales$price, sales$loaves))
report("adjusted_p90", quantile(sales$adjusted, 0.9))

# Newsvendor quantity under lognormal demand.
service <- (list_price - cost) / (list_price - salvage)
upcoming <- data.frame(price = list_price, week = max(sales$week) + seq_along(days) / 7)
bake <- season * qlnorm(service, meanlog = predict(fit, upcoming), sdlog = sigma(fit))
for (i in seq_along(days)) {
  report(paste0(days[i], "_index"), season[i])
  report(paste0(days[i], "_bake"), bake[i])
}
