track_centroid <- function(easting, northing, hdop, max_hdop) {
  fixes <- cbind(easting, northing)
  usable <- as.matrix(fixes[hdop <= max_hdop, ])
  if (nrow(usable) == 0) stop("no usable fixes")
  unname(colMeans(usable) - fixes[1, ])
}
