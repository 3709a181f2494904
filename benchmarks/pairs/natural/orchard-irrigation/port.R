# Monthly irrigation need of an orchard from daily weather (Hargreaves method).

latitude <- 41.6 * pi / 180
capacity <- 55

report <- function(label, value) cat(sprintf("%s %.17g\n", label, value))

solar_radiation <- function(doy) {
  angle <- 2 * pi * doy / 365
  declination <- 0.409 * sin(angle - 1.39)
  sunset <- acos(-tan(latitude) * tan(declination))
  24 * 60 / pi * 0.082 * (1 + 0.033 * cos(angle)) *
    (sunset * sin(latitude) * sin(declination) + cos(latitude) * cos(declination) * sin(sunset))
}

days <- read.csv("weather.csv", colClasses = c(date = "Date"))
days <- within(days, {
  doy <- as.integer(format(date, "%j"))
  month <- as.integer(format(date, "%m"))
  tmax <- approx(doy, tmax, xout = doy)$y
  rain[is.na(rain)] <- 0
  et0 <- 0.0023 * 0.408 * solar_radiation(doy) * ((tmax + tmin) / 2 + 17.8) * sqrt(tmax - tmin)
  demand <- et0 * approx(c(130, 175, 200), c(0.55, 0.9, 1.05), xout = doy, rule = 2)$y
  irrigation <- 0
})

net_loss <- days$demand - 0.8 * days$rain
deficit <- 0
for (i in seq_along(net_loss)) {
  deficit <- max(deficit + net_loss[i], 0)
  if (deficit > capacity / 2) {
    days$irrigation[i] <- deficit
    deficit <- 0
  }
}

for (group in split(days, days$month)) {
  stats <- with(group, c(
    et0_mean = mean(et0), et0_sd = sd(et0), demand = sum(demand), irrigation = sum(irrigation)
  ))
  writeLines(sprintf("month%d_%s %.17g", group$month[1], names(stats), stats))
}
report("peak_week_demand", max(rowSums(embed(days$demand, 7))))
report("demand_p90", quantile(days$demand, 0.9))
report("et0_tmax_correlation", cor(days$et0, days$tmax))
report("final_deficit", deficit)
