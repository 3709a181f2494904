mesh_mm <- c(4, 2, 1, 0.5, 0.25, 0.125, 0.063, 0.032)
retained <- list(
  beach = c(0.4, 2.1, 9.8, 41.3, 68.2, 22.5, 3.9, 0.7),
  dune = c(0.1, 0.2, 0.9, 7.4, 55.6, 71.8, 12.3, 2.2),
  river = c(5.2, 18.7, 33.1, 39.4, 27.6, 14.9, 9.3, 6.1)
)
phi <- -log2(mesh_mm)

phi_at <- function(mass, percent) {
  coarser <- 100 * cumsum(mass) / sum(mass)
  approx(coarser, phi, xout = percent, rule = 2)$y
}

folk_ward <- function(mass) {
  centre <- phi_at(mass, 50)
  quartiles <- phi_at(mass, c(25, 75))
  inner <- phi_at(mass, c(16, 84))
  tails <- phi_at(mass, c(5, 95))
  asymmetry <- function(pair) (sum(pair) - 2 * centre) / (2 * diff(pair))
  c(
    mean = mean(c(inner, centre)),
    sorting = diff(inner) / 4 + diff(tails) / 6.6,
    skewness = asymmetry(inner) + asymmetry(tails),
    kurtosis = diff(tails) / (2.44 * diff(quartiles))
  )
}

moment_stats <- function(mass) {
  midpoints <- c(phi[1] - 0.5, phi[-1] - diff(phi) / 2)
  deviation <- midpoints - weighted.mean(midpoints, mass)
  spread <- sqrt(weighted.mean(deviation^2, mass))
  third <- weighted.mean(deviation^3, mass)
  c("moment sd" = spread, "moment skewness" = third / spread^3)
}

uniformity <- function(mass) {
  diameter <- 2^-phi_at(mass, c(40, 90))
  diameter[1] / diameter[2]
}

settling_speed <- function(size_phi, viscosity = 1e-6) {
  d <- 2^-size_phi / 1000
  reduced_gravity <- 1.65 * 9.81
  drag <- 18 * viscosity + sqrt(0.75 * reduced_gravity * d^3)
  reduced_gravity * d^2 / drag
}

for (site in names(retained)) {
  mass <- retained[[site]]
  graphic <- folk_ward(mass)
  stats <- c(
    graphic,
    moment_stats(mass),
    uniformity = uniformity(mass),
    settling = settling_speed(graphic[["mean"]])
  )
  cat(sprintf("%s %s %.11g\n", site, names(stats), stats), sep = "")
}
