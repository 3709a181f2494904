# Kuz-Ram fragmentation and ground vibration for quarry bench blasts.

patterns <- read.table(header = TRUE, text = "
name  diameter burden spacing bench stemming subdrill holes staggered
north      102    3.0     3.6  12.0      2.4      0.9    46      TRUE
east       127    3.8     4.4  15.0      3.1      1.1    31     FALSE
ramp        89    2.5     3.1   8.0      2.2      0.7    58      TRUE
sump       115    3.3     3.5  10.5      2.9      1.0    22     FALSE
")

site <- list(rock_factor = 7.4, drift = 0.15, rows = 4, house_distance = 420)
product <- list(density = 1150, strength = 108)

charge_mass <- function(p) {
  column <- p$bench + p$subdrill - p$stemming
  pi * (p$diameter / 2000)^2 * column * product$density
}

median_size <- function(powder, charge) {
  energy <- (115 / product$strength)^(19 / 30)
  site$rock_factor * powder^-0.8 * charge^(1 / 6) * energy
}

uniformity_index <- function(p) {
  geometry <- (2.2 - 14 * p$burden / p$diameter) * sqrt((1 + p$spacing / p$burden) / 2)
  accuracy <- 1 - site$drift / p$burden
  charged <- (p$bench - p$stemming) / p$bench
  geometry * accuracy * charged * ifelse(p$staggered, 1.1, 1)
}

peak_velocity <- function(charge, holes) {
  together <- pmin(ceiling(holes / site$rows / 3), 4)
  scaled_distance <- site$house_distance / sqrt(charge * together)
  1140 * scaled_distance^-1.6
}

charge <- charge_mass(patterns)
volume <- with(patterns, burden * spacing * bench)
powder <- charge / volume
x50 <- median_size(powder, charge)
shape <- uniformity_index(patterns)

# The Rosin-Rammler curve is a Weibull distribution.
size_scale <- x50 / log(2)^(1 / shape)
oversize <- pweibull(80, shape, size_scale, lower.tail = FALSE)

report <- rbind(
  powder_factor = powder,
  median_cm = x50,
  uniformity = shape,
  coarse_cm = qweibull(0.8, shape, size_scale),
  fines_pct = 100 * pweibull(2.5, shape, size_scale),
  vibration = peak_velocity(charge, patterns$holes)
)
for (i in seq_len(nrow(patterns))) {
  writeLines(sprintf("%s %s %.10g", patterns$name[i], rownames(report), report[, i]))
}

rock <- volume * patterns$holes
writeLines(sprintf("rock_volume %.10g", sum(rock)))
writeLines(sprintf("oversize_pct %.10g", 100 * weighted.mean(oversize, rock)))
