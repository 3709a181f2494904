results <- c("Ash 3 1 Birch", "Cedar 0 0 Elm", "Ash 2 2 Cedar", "Birch 4 1 Elm",
             "Elm 2 1 Ash", "Birch 0 2 Cedar", "Fir 1 5 Ash", "Fir 3 2 Birch",
             "Cedar 1 2 Fir", "Elm 1 1 Fir")

points <- integer(0)
margin <- integer(0)

lookup <- function(values, team) if (team %in% names(values)) values[[team]] else 0L

record <- function(team, scored, conceded) {
  earned <- if (scored > conceded) 3L else if (scored == conceded) 1L else 0L
  points[team] <<- lookup(points, team) + earned
  margin[team] <<- lookup(margin, team) + scored - conceded
}

goals <- 0L
for (fields in strsplit(results, " ")) {
  score <- as.integer(fields[2:3])
  record(fields[1], score[1], score[2])
  record(fields[4], score[2], score[1])
  goals <- goals + sum(score)
}

teams <- names(points)
for (team in teams[order(-points, -margin, teams)]) {
  cat(sprintf("%s %d %d\n", team, points[[team]], margin[[team]]))
}
cat(sprintf("goals %d\n", goals))
