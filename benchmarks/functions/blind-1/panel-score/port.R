panel_score <- function(marks, difficulty) {
  if (length(marks) == 0) stop("no marks")
  ordered <- sort(marks)
  n <- length(ordered)
  k <- n %/% 5
  kept <- ordered[1:(n - k)]
  kept <- kept[-(1:k)]
  difficulty * mean(kept)
}
