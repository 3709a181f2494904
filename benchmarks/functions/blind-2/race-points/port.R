race_points <- function(times) {
  place <- rank(as.numeric(times))
  points <- pmax(0, 22 - 2 * place)
  as.list(points)
}
