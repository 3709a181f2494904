# Net carbon uptake of a C3 leaf over one day (Farquhar model with Medlyn stomata).

gas_constant <- 8.314
oxygen <- 210
ambient_co2 <- 415

day <- data.frame(
  hour = c(6L, 8L, 11L, 13L, 16L, 19L),
  light = c(90, 520, 1480, 1820, 940, 130),
  celsius = c(14.5, 18, 25.5, 31, 28.5, 21),
  humidity = c(0.88, 0.76, 0.55, 0.41, 0.46, 0.67)
)

at_temperature <- function(value25, energy, celsius) {
  kelvin <- celsius + 273.15
  value25 * exp(energy * (kelvin - 298.15) / (298.15 * gas_constant * kelvin))
}

vapour_deficit <- function(celsius, humidity) {
  0.61078 * exp(17.27 * celsius / (celsius + 237.3)) * (1 - humidity)
}

electron_flow <- function(light, jmax, curvature = 0.7) {
  absorbed <- 0.36 * light
  b <- absorbed + jmax
  (b - sqrt(b^2 - 4 * curvature * absorbed * jmax)) / (2 * curvature)
}

gas_exchange <- function(weather) {
  warmed <- function(value25, energy) at_temperature(value25, energy, weather$celsius)
  deficit <- vapour_deficit(weather$celsius, weather$humidity)
  ci <- ambient_co2 * 4.1 / (4.1 + sqrt(deficit))
  gamma_star <- warmed(42.75, 37830)
  km <- warmed(404.9, 79430) * (1 + oxygen / warmed(278.4, 36380))
  rubisco <- warmed(62, 65330) * (ci - gamma_star) / (ci + km)
  flow <- electron_flow(weather$light, warmed(118, 43540))
  regeneration <- flow * (ci - gamma_star) / (4 * ci + 8 * gamma_star)
  net <- pmin(rubisco, regeneration) - warmed(0.95, 46390)
  conductance <- pmax(0.04, 1.6 * net / (ambient_co2 - ci))
  data.frame(net = net, water = 1000 * conductance * deficit / 101.3)
}

daily_total <- function(hours, rates) {
  midpoints <- (head(rates, -1) + tail(rates, -1)) / 2
  3600 * sum(diff(hours) * midpoints)
}

leaf <- gas_exchange(day)
cat(sprintf("net_h%d %.10f\nwater_h%d %.10f\n", day$hour, leaf$net, day$hour, leaf$water), sep = "")

carbon <- daily_total(day$hour, leaf$net) * 12.011e-6
water <- daily_total(day$hour, leaf$water) * 18.015e-6
totals <- c(carbon_g = carbon, water_kg = water, efficiency = carbon / water)
cat(sprintf("%s %.10f\n", names(totals), totals), sep = "")
