items <- data.frame(
  name = c("anvil", "books", "clock", "drill", "easel", "flute", "globe", "harp", "inks", "jars"),
  weight = c(23, 11, 4, 7, 9, 2, 6, 18, 3, 13),
  value = c(92, 57, 31, 40, 33, 19, 22, 95, 11, 60)
)
n <- nrow(items)

# Row i + 1 covers the first i items; column c + 1 is capacity c.
best_values <- function(capacity) {
  best <- matrix(0, n + 1, capacity + 1)
  for (i in seq_len(n)) {
    w <- items$weight[i]
    with_item <- c(rep(-Inf, w), head(best[i, ], -w) + items$value[i])
    best[i + 1, ] <- pmax(best[i, ], with_item)
  }
  best
}

chosen <- function(best, capacity) {
  keep <- logical(n)
  for (i in n:1) {
    keep[i] <- best[i + 1, capacity + 1] != best[i, capacity + 1]
    if (keep[i]) capacity <- capacity - items$weight[i]
  }
  items[keep, ]
}

greedy <- function(capacity) {
  total <- 0
  for (i in order(items$value / items$weight, decreasing = TRUE)) {
    if (items$weight[i] <= capacity) {
      capacity <- capacity - items$weight[i]
      total <- total + items$value[i]
    }
  }
  total
}

best <- best_values(70)
for (capacity in c(12, 24, 37, 52, 70)) {
  picks <- chosen(best, capacity)
  result <- c(
    value = best[n + 1, capacity + 1],
    weight = sum(picks$weight),
    items = paste(picks$name, collapse = ","),
    greedy = greedy(capacity)
  )
  writeLines(paste0("limit ", capacity, " ", names(result), ": ", result))
}
