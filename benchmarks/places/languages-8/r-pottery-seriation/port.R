graves <- c(
  alder = "CCDDDEB", birch = "AAAABBC", cedar = "EEFFFGGD", elm = "ABBBCCCD",
  hazel = "FGGGGE", larch = "DDEEEFC", oak = "AAAAAB", rowan = "BCCCDDAF"
)
styles <- LETTERS[1:7]

count_styles <- function(finds) {
  sherds <- strsplit(finds, "")[[1]]
  table(factor(sherds, levels = styles))
}

similarity_matrix <- function(counts) {
  percent <- (100 * counts) %/% rowSums(counts)
  200 - as.matrix(dist(percent, method = "manhattan"))
}

greedy_chain <- function(sim) {
  path <- names(which.min(rowSums(sim)))
  while (length(path) < nrow(sim)) {
    unplaced <- setdiff(rownames(sim), path)
    closeness <- sim[tail(path, 1), unplaced]
    path <- c(path, unplaced[which.max(closeness)])
  }
  path
}

count_violations <- function(sim) {
  steps <- t(apply(sim, 1, diff))
  past_diagonal <- col(steps) >= row(steps)
  sum(steps[past_diagonal] > 0) + sum(steps[!past_diagonal] < 0)
}

style_range <- function(column) {
  places <- which(column > 0)
  span <- diff(range(places)) + 1
  c(span = span, gaps = span - length(places))
}

counts <- t(sapply(graves, count_styles))
sim <- similarity_matrix(counts)
path <- greedy_chain(sim)

position <- match(names(graves), path)
writeLines(sprintf("%s position %d", names(graves), position))

ranges <- apply(counts[path, ], 2, style_range)
writeLines(sprintf("style %s span %g gaps %g", styles, ranges["span", ], ranges["gaps", ]))

links <- sim[cbind(head(path, -1), path[-1])]
totals <- c(
  "chain strength" = sum(links),
  "weakest link" = min(links),
  "violations as listed" = count_violations(sim),
  "violations as ordered" = count_violations(sim[path, path])
)
writeLines(paste(names(totals), totals))
