# Yearly power usage effectiveness of a data centre, from bins of outdoor temperature.

bins <- data.frame(
  outdoor = c(-4, 3, 9, 15, 21, 27, 34),
  hours = c(610, 1720, 2240, 2050, 1380, 590, 170),
  utilisation = c(0.48, 0.52, 0.57, 0.61, 0.66, 0.72, 0.81)
)
servers <- 3200
idle_w <- 115
peak_w <- 430
ups_kw <- 1500
chiller_kw <- 450

it_load <- function(u) {
  watts <- idle_w + (peak_w - idle_w) * (2 * u - u^1.4)
  servers * watts / 1000
}

ups_loss <- function(load) {
  fraction <- load / ups_kw
  ups_kw * (0.011 + 0.014 * fraction + 0.023 * fraction^2)
}

chiller_power <- function(heat, outdoor, supply) {
  free <- pmin(1, pmax(0, (supply - 3 - outdoor) / 8))
  duty <- heat * (1 - free)
  running <- ceiling(duty / chiller_kw)
  evaporator <- supply - 6
  lift <- pmax(outdoor + 12 - evaporator, 10)
  cop <- 0.42 * (evaporator + 273.15) / lift
  duty / cop + 14 * running
}

fan_power <- function(heat, supply) {
  airflow <- heat / (1.005 * 1.18 * (38 - supply))
  55 * (airflow / 60)^3
}

annual_summary <- function(supply) {
  load <- it_load(bins$utilisation)
  loss <- ups_loss(load)
  heat <- load + loss
  kw <- cbind(
    it = load,
    ups = loss,
    chiller = chiller_power(heat, bins$outdoor, supply),
    fan = fan_power(heat, supply)
  )
  mwh <- colSums(kw * bins$hours) / 1000
  c(
    setNames(mwh, paste0(names(mwh), "_mwh")),
    pue = sum(mwh) / mwh[["it"]],
    worst_pue = max(rowSums(kw) / load)
  )
}

setpoints <- c(cold = 16, standard = 20, warm = 24)
for (name in names(setpoints)) {
  result <- annual_summary(setpoints[[name]])
  writeLines(sprintf("%s %s %.11g", name, names(result), result))
}
