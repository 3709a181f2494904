# Bacterial density of water samples from tube dilutions and from plate counts.

tube_ml <- c(10, 1, 0.1, 0.01)
tubes <- c(5, 5, 5, 3)
plate_ml <- rep(c(1, 0.1, 0.01), each = 2)
samples <- list(
  well = list(positive = c(4, 2, 0, 0), colonies = c(31, 25, 4, 2, 0, 1)),
  river = list(positive = c(5, 5, 3, 1), colonies = c(412, 388, 47, 39, 6, 3)),
  lake = list(positive = c(5, 3, 1, 0), colonies = c(250, 231, 28, 19, 2, 4))
)

growth_chance <- function(density) 1 - exp(-density * tube_ml)

thomas_estimate <- function(positive) {
  sterile_ml <- sum((tubes - positive) * tube_ml)
  sum(positive) / sqrt(sterile_ml * sum(tubes * tube_ml))
}

most_probable_number <- function(positive) {
  score <- function(density) sum(tube_ml * (positive / growth_chance(density) - tubes))
  bracket <- thomas_estimate(positive) * c(1 / 20, 20)
  for (i in seq_len(60)) {
    middle <- sqrt(prod(bracket))
    if (score(middle) > 0) bracket[1] <- middle else bracket[2] <- middle
  }
  sqrt(prod(bracket))
}

log_std_error <- function(density) {
  information <- sum(tubes * tube_ml^2 / expm1(density * tube_ml))
  1 / (density * sqrt(information))
}

plate_count <- function(colonies) {
  countable <- colonies >= 25 & colonies <= 250
  observed <- colonies[countable]
  density <- sum(observed) / sum(plate_ml[countable])
  expected <- density * plate_ml[countable]
  list(density = density, dispersion = sum((observed - expected)^2 / expected))
}

for (site in names(samples)) {
  positive <- samples[[site]]$positive
  mpn <- most_probable_number(positive)
  plates <- plate_count(samples[[site]]$colonies)
  report <- c(
    thomas_per_100ml = 100 * thomas_estimate(positive),
    mpn_per_100ml = 100 * mpn,
    upper_limit = 100 * mpn * exp(1.96 * log_std_error(mpn)),
    pattern_probability = prod(dbinom(positive, tubes, growth_chance(mpn))),
    log_cfu = log10(plates$density),
    dispersion = plates$dispersion
  )
  cat(sprintf("%s %s %.10g\n", site, names(report), report), sep = "")
}
