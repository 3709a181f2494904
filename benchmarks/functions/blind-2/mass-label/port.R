mass_label <- function(kilograms, grams) {
  total <- kilograms * 1000 + grams
  if (total < 0) stop("negative mass")
  handling <- if (total > 23000) "heavy" else "standard"
  paste(total, "g", handling)
}
