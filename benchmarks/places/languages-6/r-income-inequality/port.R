# Inequality and poverty measures from household incomes.

households <- data.frame(
  region = c("north", "coast", "north", "inland", "coast", "inland", "north",
             "coast", "inland", "north", "coast", "inland", "coast", "north"),
  income = c(18400, 96500, 42300, 12900, 31800, 27600, 67100,
             154000, 38900, 9800, 52700, 21500, 23400, 58200),
  adults = c(1, 2, 2, 1, 2, 3, 2, 2, 2, 1, 1, 2, 1, 4),
  children = c(2, 1, 0, 0, 3, 1, 2, 0, 2, 0, 1, 4, 0, 0)
)

oecd_scale <- function(adults, children) 1 + 0.5 * (adults - 1) + 0.3 * children

percentile <- function(x, p) sort(x)[floor(p * length(x)) + 1]

gini <- function(x) {
  n <- length(x)
  2 * sum(seq_len(n) * sort(x)) / (n * sum(x)) - (n + 1) / n
}

theil <- function(x) {
  relative <- x / mean(x)
  mean(relative * log(relative))
}

atkinson <- function(x, aversion) {
  power <- 1 - aversion
  equal_share <- mean(x^power)^(1 / power)
  1 - equal_share / mean(x)
}

poverty <- function(alpha, x, line) {
  shortfall <- 1 - x[x < line] / line
  sum(shortfall^alpha) / length(x)
}

size <- households$adults + households$children
living_standard <- with(households, income / oecd_scale(adults, children))
people <- rep(living_standard, size)
by_region <- split(people, rep(households$region, size))

poverty_line <- 0.6 * percentile(people, 0.5)
income_share <- sapply(by_region, sum) / sum(people)
theil_within <- sum(income_share * sapply(by_region, theil))
regional_gini <- sapply(by_region, gini)

results <- c(
  mean_income = mean(people),
  poverty_line = poverty_line,
  gini = gini(people),
  decile_ratio = percentile(people, 0.9) / percentile(people, 0.1),
  theil_within = theil_within,
  theil_between = theil(people) - theil_within,
  atkinson_mild = atkinson(people, 0.5),
  atkinson_strong = atkinson(people, 2),
  sapply(c(headcount = 0, gap = 1, severity = 2), poverty, x = people, line = poverty_line),
  setNames(regional_gini, paste0("gini_", names(regional_gini)))
)
writeLines(sprintf("%s %.10g", names(results), results))
