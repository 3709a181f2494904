# Growth of a forest plot under neighbour competition, with one thinning.

plotArea <- 0.0225
searchRadius <- 6

stand <- data.frame(
  x = c(1.2, 4.8, 8.9, 13.1, 2.6, 6.4, 10.7, 14.0, 1.5, 5.2, 9.3, 12.8, 3.9, 11.6),
  y = c(2.0, 1.1, 2.7, 1.6, 6.2, 5.5, 6.9, 5.8, 10.4, 9.6, 11.0, 10.1, 13.8, 14.2),
  dbh = c(21.4, 14.2, 27.9, 18.3, 11.7, 31.2, 15.8, 23.6, 25.1, 13.3, 19.9, 12.5, 17.6, 29.4)
)

hegyiIndex <- function(trees) {
  gap <- as.matrix(dist(trees[c("x", "y")]))
  closeness <- ifelse(gap <= searchRadius, 1 / gap, 0)
  diag(closeness) <- 0
  drop(closeness %*% trees$dbh) / trees$dbh
}

growStand <- function(trees, years) {
  for (year in seq_len(years)) {
    potential <- 0.21 * trees$dbh^0.62
    restraint <- exp(-0.018 * trees$dbh - 0.55 * hegyiIndex(trees))
    trees$dbh <- trees$dbh + potential * restraint
  }
  trees
}

thinStand <- function(trees, share) {
  nFelled <- floor(share * nrow(trees))
  byCrowding <- order(hegyiIndex(trees), decreasing = TRUE)
  trees[-head(byCrowding, nFelled), ]
}

treeHeight <- function(dbh) 1.3 + (dbh / (1.45 + 0.172 * dbh))^2

summariseStand <- function(trees) {
  dbh <- sort(trees$dbh, decreasing = TRUE)
  heights <- treeHeight(dbh)
  basal <- pi * dbh^2 / 40000
  stems <- length(dbh) / plotArea
  qmd <- sqrt(mean(dbh^2))
  c(
    stems = stems,
    basal_area = sum(basal) / plotArea,
    qmd = qmd,
    density_index = stems * (qmd / 25.4)^1.605,
    lorey_height = weighted.mean(heights, basal),
    top_height = mean(heights[1:3])
  )
}

stages <- list(initial = stand)
stages$grown <- growStand(stages$initial, 8)
stages$thinned <- thinStand(stages$grown, 0.35)
stages$final <- growStand(stages$thinned, 12)

for (stage in names(stages)) {
  figures <- summariseStand(stages[[stage]])
  cat(sprintf("%s %s %.10g\n", stage, names(figures), figures), sep = "")
}
