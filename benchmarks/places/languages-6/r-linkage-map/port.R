# A linkage map from backcross genotypes: A and H are calls, a dash is missing.

markers <- c(
  agouti  = "AAHHAHAHHAAHAHHAAHAHHHAAHAHAAH",
  brindle = "AAHHAHHHHAAHA-HAAHAAHHAAHAHAHH",
  curly   = "AHHHAHHHHA-HAHAAAHAAHHAHHAHAHH",
  dilute  = "AHHAAHHH-AAHHHAAAHAAHHAHHAAAAH",
  earless = "HHHAAH-HHAAAHHAAHHAAH-AHHHAAAH"
)

# One row per animal, one column per marker.
geno <- do.call(cbind, strsplit(markers, ""))
geno[geno == "-"] <- NA

lod.score <- function(k, n) {
  rf <- k / n
  k * log10(rf) + (n - k) * log10(1 - rf) + n * log10(2)
}

map.haldane <- function(rf) -50 * log1p(-2 * rf)

map.kosambi <- function(rf) 50 * atanh(2 * rf)

distortion <- function(calls) {
  homo <- sum(calls == "A", na.rm = TRUE)
  hetero <- sum(calls == "H", na.rm = TRUE)
  (homo - hetero)^2 / (homo + hetero)
}

count.switches <- function(calls) {
  runs <- rle(calls[!is.na(calls)])
  length(runs$lengths) - 1
}

interval.table <- function(geno) {
  recombinant <- geno[, -1] != geno[, -ncol(geno)]
  k <- colSums(recombinant, na.rm = TRUE)
  n <- colSums(!is.na(recombinant))
  rf <- k / n
  cbind(
    fraction = rf,
    std_error = sqrt(rf * (1 - rf) / n),
    lod = lod.score(k, n),
    haldane = map.haldane(rf),
    position = cumsum(map.kosambi(rf))
  )
}

intervals <- interval.table(geno)
for (marker in rownames(intervals)) {
  cat(sprintf("%s %s %.10g\n", marker, colnames(intervals), intervals[marker, ]), sep = "")
}

chi.squared <- apply(geno, 2, distortion)
switches <- apply(geno, 1, count.switches)
cat(sprintf("worst_distortion %.10g\n", max(chi.squared)))
cat(sprintf("double_crossovers %d\n", sum(switches >= 2)))
