# Kaplan-Meier curves and a log-rank test for seedlings in open and shaded plots.

horizons <- c(10, 20, 30)

report <- function(label, value) writeLines(sprintf("%s %.17g", label, value))

life_table <- function(plants, weeks = sort(unique(plants$week[plants$died]))) {
  data.frame(
    week = weeks,
    at_risk = colSums(outer(plants$week, weeks, ">=")),
    deaths = colSums(outer(plants$week[plants$died], weeks, "=="))
  )
}

kaplan_meier <- function(plants, horizon) {
  with(subset(life_table(plants), week <= horizon), {
    curve <- c(1, cumprod(1 - deaths / at_risk))
    survival <- tail(curve, 1)
    c(
      survival = survival,
      se = survival * sqrt(sum(deaths / (at_risk * (at_risk - deaths)))),
      mean_weeks = sum(curve * diff(c(0, week, horizon)))
    )
  })
}

seedlings <- transform(read.csv("seedlings.csv"), died = died == 1)
plots <- split(seedlings, seedlings$plot)

for (name in names(plots)) {
  for (horizon in horizons) {
    estimate <- kaplan_meier(plots[[name]], horizon)
    report(paste(name, names(estimate), horizon, sep = "_"), estimate)
  }
}

pooled <- life_table(seedlings)
exposed <- life_table(plots$open, pooled$week)
share <- exposed$at_risk / pooled$at_risk
excess <- sum(exposed$deaths - pooled$deaths * share)
variance <- with(pooled, sum(deaths * share * (1 - share) * (at_risk - deaths) / (at_risk - 1)))
report("logrank_chi2", excess^2 / variance)
report("hazard_ratio", exp(excess / variance))
