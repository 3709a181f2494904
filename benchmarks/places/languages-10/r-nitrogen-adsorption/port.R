# Surface area and pore sizes of a powder from its nitrogen isotherm at 77 K.
isotherm <- data.frame(
  p = c(0.02, 0.05, 0.10, 0.15, 0.20, 0.25, 0.30, 0.40, 0.50, 0.60, 0.70, 0.80, 0.90, 0.97),
  uptake = c(38.1, 45.9, 53.2, 58.4, 63.1, 67.7, 72.6, 83.0, 96.4, 118.9, 163.5, 228.2, 262.7, 274.3)
)
avogadro <- 6.02214076e23
molar_volume <- 22414
footprint <- 0.162e-18
liquid_ratio <- 0.0015468

fit_line <- function(x, y) {
  slope <- cov(x, y) / var(x)
  list(intercept = mean(y) - slope * mean(x), slope = slope)
}

bet_fit <- function(data) {
  linear <- subset(data, p >= 0.05 & p <= 0.30)
  fit <- with(linear, fit_line(p, p / (uptake * (1 - p))))
  list(monolayer = 1 / (fit$slope + fit$intercept), constant = 1 + fit$slope / fit$intercept)
}

thickness <- function(p) 0.1 * sqrt(13.99 / (0.034 - log10(p)))

pore_radius <- function(p) -0.953 / log(p) + thickness(p)

midpoints <- function(x) (head(x, -1) + tail(x, -1)) / 2

mesopores <- function(data) {
  branch <- data[8:nrow(data), ]
  radius <- midpoints(pore_radius(branch$p))
  film <- midpoints(thickness(branch$p))
  core <- diff(branch$uptake) * liquid_ratio
  data.frame(diameter = 2 * radius, volume = core * (radius / (radius - film))^2)
}

bet <- bet_fit(isotherm)
area <- bet$monolayer / molar_volume * avogadro * footprint
layer <- thickness(isotherm$p)
in_range <- layer > 0.35 & layer < 0.6
t_plot <- fit_line(layer[in_range], isotherm$uptake[in_range])
total_volume <- tail(isotherm$uptake, 1) * liquid_ratio

results <- c(
  "monolayer" = bet$monolayer,
  "BET constant" = bet$constant,
  "BET area" = area,
  "external area" = t_plot$slope * liquid_ratio * 1000,
  "micropore volume" = t_plot$intercept * liquid_ratio,
  "hydraulic diameter" = 4000 * total_volume / area
)
writeLines(sprintf("%s %.11g", names(results), results))

classes <- mesopores(isotherm)
writeLines(with(classes, sprintf("class %d diameter %.11g volume %.11g", seq_along(volume), diameter, volume)))
mean_log <- weighted.mean(log(classes$diameter), classes$volume)
writeLines(sprintf("geometric mean diameter %.11g", exp(mean_log)))
