yields <- list(
  control = c(4.17, 5.58, 5.18, 6.11, 4.5, 4.61, 5.17),
  lime = c(4.81, 4.17, 4.41, 3.59, 5.87, 3.83),
  manure = c(6.31, 5.12, 5.54, 5.5, 5.37, 5.29, 4.92, 6.15),
  potash = c(5.9, 6.42, 5.18, 6.77, 6.03)
)

report <- function(label, value) cat(sprintf("%s: %.17g\n", label, value))

one_way <- function(groups) {
  n <- lengths(groups)
  k <- length(groups)
  grand <- mean(unlist(groups))
  between <- sum(n * (sapply(groups, mean) - grand)^2)
  within <- sum((n - 1) * sapply(groups, var))
  list(
    f = (between / (k - 1)) / (within / (sum(n) - k)),
    eta = between / (between + within)
  )
}

for (name in names(yields)) {
  g <- yields[[name]]
  report(paste(name, "mean"), mean(g))
  report(paste(name, "spread"), sqrt(mean((g - mean(g))^2)))
  if (name != "control") {
    welch <- t.test(g, yields$control, var.equal = FALSE)
    report(paste(name, "t"), welch$statistic)
    report(paste(name, "df"), welch$parameter)
  }
}

fit <- one_way(yields)
report("F", fit$f)
report("eta squared", fit$eta)
deviations <- lapply(yields, function(g) abs(g - median(g)))
report("Brown-Forsythe F", one_way(deviations)$f)
