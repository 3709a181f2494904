# This script compares the lifetimes of two pump designs from censored test data.
pumps <- data.frame(
  time = c(6, 7, 9, 10, 13, 13, 16, 20, 22, 25, 31, 34, 2, 3, 5, 5, 8, 10, 11, 13, 15, 17, 22, 27),
  failed = c(1, 0, 1, 0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0),
  design = rep(c("new", "old"), each = 12)
)
horizon <- 26

failure_times <- function(df) sort(unique(df$time[df$failed == 1]))

risk_table <- function(df, times = failure_times(df)) {
  n <- vapply(times, function(t) sum(df$time >= t), numeric(1))
  d <- vapply(times, function(t) sum(df$failed[df$time == t]), numeric(1))
  data.frame(time = times, n = n, d = d)
}

product_limit <- function(df) {
  tab <- risk_table(df)
  surv <- cumprod(1 - tab$d / tab$n)
  spread <- with(tab, sum(d / (n * (n - d))))
  widths <- diff(c(0, tab$time, horizon))
  final <- tail(surv, 1)
  list(
    surv = final,
    se = final * sqrt(spread),
    median = tab$time[which(surv <= 0.5)[1]],
    rmean = sum(c(1, surv) * widths)
  )
}

groups <- split(pumps, pumps$design)
for (design in names(groups)) {
  fit <- product_limit(groups[[design]])
  cat(sprintf("%s survival: %.8f\n", design, fit$surv))
  cat(sprintf("%s standard error: %.8f\n", design, fit$se))
  cat(sprintf("%s median: %d\n", design, fit$median))
  cat(sprintf("%s restricted mean: %.8f\n", design, fit$rmean))
}

pooled <- risk_table(pumps)
arm <- risk_table(groups$new, pooled$time)
share <- arm$n / pooled$n
expected <- sum(pooled$d * share)
variance <- with(pooled, sum(d * share * (1 - share) * (n - d) / (n - 1)))
z <- (sum(arm$d) - expected) / sqrt(variance)
p_value <- 2 * pnorm(abs(z), lower.tail = FALSE)
cat(sprintf("expected failures: %.8f\n", expected))
cat(sprintf("log-rank z: %.8f\n", z))
cat(sprintf("p value: %.8f\n", p_value))
