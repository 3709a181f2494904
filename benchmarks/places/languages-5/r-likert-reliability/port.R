# Internal consistency of a six-item job satisfaction questionnaire.

# one row for each respondent
answers <- rbind(
  c(4, 5, 2, 4, 1, 4), c(2, 2, 4, 3, 4, 1), c(5, 4, 1, 5, 2, NA), c(3, 3, 3, 2, 3, 4),
  c(1, 2, 5, NA, 4, 2), c(4, 4, 3, 5, 2, 3), c(3, NA, 2, 3, 3, 3), c(5, 5, 2, 4, 1, 5),
  c(2, 3, 4, 1, 5, 3), c(4, 3, 1, 4, 3, 4), c(NA, NA, 3, NA, 2, 5), c(3, 4, 4, 3, 2, 2),
  c(2, 1, 3, 2, NA, 2)
)
reversed <- c(3, 5)

clean_responses <- function(x) {
  x <- x[rowSums(is.na(x)) <= 1, ]
  x[, reversed] <- 6 - x[, reversed]
  person_mean <- rowMeans(x, na.rm = TRUE)
  gaps <- which(is.na(x), arr.ind = TRUE)
  x[gaps] <- person_mean[gaps[, 1]]
  x
}

cronbach_alpha <- function(x) {
  k <- ncol(x)
  item_var <- sum(apply(x, 2, var))
  k / (k - 1) * (1 - item_var / var(rowSums(x)))
}

split_half <- function(x) {
  odd <- seq(1, ncol(x), by = 2)
  r <- cor(rowSums(x[, odd]), rowSums(x[, -odd]))
  2 * r / (1 + r)
}

item_stats <- function(x, i) {
  rest <- x[, -i]
  list(
    rest_cor = cor(x[, i], rowSums(rest)),
    alpha_without = cronbach_alpha(rest),
    agree = 100 * mean(x[, i] >= 4)
  )
}

scored <- clean_responses(answers)
total <- rowSums(scored)
reliability <- cronbach_alpha(scored)
sem <- sd(total) * sqrt(1 - reliability)

cat(sprintf("respondents %d\n", nrow(scored)))
cat(sprintf("scale_mean %.10f\n", mean(total)))
cat(sprintf("alpha %.10f\n", reliability))
cat(sprintf("split_half %.10f\n", split_half(scored)))
cat(sprintf("measurement_error %.10f\n", sem))
for (i in seq_len(ncol(scored))) {
  item <- item_stats(scored, i)
  cat(sprintf("item_%d rest_correlation %.10f\n", i, item$rest_cor))
  cat(sprintf("item_%d alpha_without %.10f\n", i, item$alpha_without))
  cat(sprintf("item_%d percent_agree %.9f\n", i, item$agree))
}
