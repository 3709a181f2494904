log_search <- function(lines, term) {
  hits <- which(grepl(term, lines))
  if (length(hits) == 0) {
    return(list(count = 0, first = 0, last = 0))
  }
  list(count = length(hits), first = hits[1], last = hits[length(hits)])
}
