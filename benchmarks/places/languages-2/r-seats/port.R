# This script shares out council seats by three rules and scores their proportionality.
votes <- c(amber = 48210, blue = 31475, coral = 17930, green = 12260, ivory = 7415, slate = 4120)
n_seats <- 37
threshold <- 0.05

highest_averages <- function(v, stride) {
  won <- setNames(numeric(length(v)), names(v))
  for (seat in seq_len(n_seats)) {
    best <- which.max(v / (stride * won + 1))
    won[best] <- won[best] + 1
  }
  won
}

largest_remainder <- function(v) {
  quota <- sum(v) %/% (n_seats + 1) + 1
  won <- v %/% quota
  spare <- n_seats - sum(won)
  lucky <- head(order(v %% quota, decreasing = TRUE), spare)
  won[lucky] <- won[lucky] + 1
  won
}

count_swings <- function(won) {
  majority <- n_seats %/% 2 + 1
  coalitions <- as.matrix(expand.grid(rep(list(0:1), length(won))))
  weight <- drop(coalitions %*% won)
  sapply(seq_along(won), function(i) {
    winning <- coalitions[, i] == 1 & weight >= majority
    sum(winning & weight - won[i] < majority)
  })
}

vote_share <- prop.table(votes)
eligible <- votes[vote_share >= threshold]
results <- list(
  whole = highest_averages(eligible, stride = 1),
  odd = highest_averages(eligible, stride = 2),
  remainder = largest_remainder(eligible)
)

for (rule in names(results)) {
  won <- results[[rule]]
  seat_share <- 0 * votes
  seat_share[names(won)] <- won / n_seats
  gaps <- 100 * (vote_share - seat_share)
  distortion <- sqrt(sum(gaps^2) / 2)
  effective <- 1 / sum(seat_share^2)
  swings <- count_swings(won)
  writeLines(c(
    paste(rule, "seats:", paste0(names(won), "=", won, collapse = " ")),
    paste(rule, "swings:", paste(swings, collapse = " ")),
    sprintf("%s distortion: %.8f", rule, distortion),
    sprintf("%s effective parties: %.8f", rule, effective)
  ))
}
