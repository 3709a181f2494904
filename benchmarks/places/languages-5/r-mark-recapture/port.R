# Size of a vole population from six nights of live trapping.

histories <- c(
  "110100", "101011", "100000", "111001", "100110", "010010", "011100", "010001",
  "110011", "001010", "001101", "001000", "101100", "000110", "000101", "010110",
  "000011", "100101", "000100", "011011", "000010", "110000", "001110", "000001"
)
trapped <- do.call(rbind, strsplit(histories, "")) == "1"
nights <- ncol(trapped)

seen_on <- function(cols) rowSums(trapped[, cols, drop = FALSE]) > 0
seen_before <- function(t) seen_on(seq_len(t - 1))
seen_after <- function(t) seen_on(seq_len(nights) > t)

night_counts <- function() {
  known <- sapply(seq_len(nights), seen_before)
  data.frame(
    caught = colSums(trapped),
    marked = colSums(known),
    recaught = colSums(trapped & known)
  )
}

chapman <- function(caught, marked, recaught) {
  product <- (marked + 1) * (caught + 1)
  top <- product * (marked - recaught) * (caught - recaught)
  list(
    size = product / (recaught + 1) - 1,
    se = sqrt(top / ((recaught + 1)^2 * (recaught + 2)))
  )
}

jolly_seber <- function(t, counts) {
  tonight <- counts[t, ]
  seen_later <- sum(trapped[, t] & seen_after(t))
  skipped <- sum(seen_before(t) & !trapped[, t] & seen_after(t))
  pool <- tonight$recaught + (tonight$caught + 1) * skipped / (seen_later + 1)
  pool * (tonight$caught + 1) / (tonight$recaught + 1)
}

constant_catchability <- function() {
  animals <- nrow(trapped)
  size <- animals
  for (i in 1:40) {
    p <- sum(trapped) / (nights * size)
    size <- animals / (1 - (1 - p)^nights)
  }
  c(size = size, p = p)
}

counts <- night_counts()
closed <- do.call(chapman, counts[-1, ])
writeLines(sprintf("chapman_night_%d %.9f se %.10f", 2:nights, closed$size, closed$se))

inner <- 2:(nights - 1)
open_size <- vapply(inner, jolly_seber, numeric(1), counts = counts)
writeLines(sprintf("jolly_seber_night_%d %.9f", inner, open_size))

schnabel <- with(counts, sum(caught * marked) / (sum(recaught) + 1))
schumacher <- with(counts, sum(caught * marked^2) / sum(recaught * marked))
cat(sprintf("schnabel %.9f\n", schnabel))
cat(sprintf("schumacher %.9f\n", schumacher))

fit <- constant_catchability()
cat(sprintf("null_model_size %.9f\n", fit[["size"]]))
cat(sprintf("null_model_catchability %.10f\n", fit[["p"]]))
