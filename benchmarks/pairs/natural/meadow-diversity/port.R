# Diversity, rarefied richness and dissimilarity for meadow survey plots.
sample_size <- 25
counts <- as.matrix(read.csv("counts.csv", row.names = 1))

report <- function(label, value) writeLines(sprintf("%s %.17g", label, value))

shannon_index <- function(x) {
  p <- x[x > 0] / sum(x)
  -sum(p * log(p))
}

rarefied_richness <- function(x) {
  total <- sum(x)
  missed <- exp(lchoose(total - x[x > 0], sample_size) - lchoose(total, sample_size))
  sum(1 - missed)
}

bray <- function(a, b) sum(abs(a - b)) / sum(a + b)

shares <- prop.table(counts, margin = 1)
shannon <- apply(counts, 1, shannon_index)
indices <- cbind(
  shannon = shannon,
  inverse_simpson = 1 / rowSums(shares^2),
  evenness = shannon / log(rowSums(counts > 0)),
  rarefied = apply(counts, 1, rarefied_richness)
)
for (site in rownames(indices)) {
  report(paste(site, colnames(indices), sep = "_"), indices[site, ])
}

gamma_diversity <- exp(shannon_index(colMeans(shares)))
roots <- sqrt(counts)
bray_curtis <- combn(nrow(roots), 2, function(ij) bray(roots[ij[1], ], roots[ij[2], ]))
report("gamma_diversity", gamma_diversity)
report("beta_diversity", gamma_diversity / exp(mean(shannon)))
report("bray_curtis_mean", mean(bray_curtis))
report("bray_curtis_median", median(bray_curtis))
report("hellinger_max", max(dist(sqrt(shares))))
