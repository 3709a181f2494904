league_positions <- function(wins, draws) {
  if (length(wins) != length(draws)) {
    stop("wins and draws must have the same length")
  }
  points <- 3 * wins + draws
  as.integer(rank(-points))
}
