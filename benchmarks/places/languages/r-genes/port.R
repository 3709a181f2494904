dna <- "ATGGCGTACGCTTAGGATCCGATGAAACGCGTTTGACCATGC"
partner <- c(A = "T", C = "G", G = "C", T = "A")
stop_codons <- c("TAA", "TAG", "TGA")

codons <- function(strand, frame) {
  starts <- seq(frame + 1, nchar(strand) - 2, by = 3)
  substring(strand, starts, starts + 2)
}

bases <- strsplit(dna, "")[[1]]
opposite <- paste(partner[rev(bases)], collapse = "")
strong <- sum(bases %in% c("G", "C"))
skew <- cumsum((bases == "C") - (bases == "G"))
lowest <- min(0L, skew)
for (frame in 0:2) {
  triplets <- codons(dna, frame)
  stops <- sum(triplets %in% stop_codons)
  cat(sprintf("frame%d %d %d\n", frame, stops, length(unique(triplets))))
}
cat(sprintf("opposite %s\n", opposite))
cat(sprintf("gc_percent %d\n", (100L * strong) %/% nchar(dna)))
cat(sprintf("lowest_skew %d\n", lowest))
