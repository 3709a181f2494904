# Disclosure control for a turnover table from a business survey.
returns <- "north/retail:420,310,275,90 north/mining:1900,140,65 north/energy:510,480,330 north/farms:85,70,66,41,12
east/retail:640,120,115,98 east/mining:730,655 east/energy:905,410,388,52 east/farms:150,96,44
south/retail:233,229,180 south/mining:800,350,120 south/energy:1250,990,45,31 south/farms:61,58,37,25
west/retail:377,190,164,23 west/mining:560,545,205 west/energy:700,260,240,110 west/farms:305,18,9"
min_firms <- 3
p_percent <- 15
rounding_base <- 10

read_cells <- function(text) {
  fields <- do.call(rbind, strsplit(strsplit(text, "\\s+")[[1]], "[/:]"))
  cells <- data.frame(region = fields[, 1], sector = fields[, 2])
  cells$firms <- lapply(strsplit(fields[, 3], ","), function(v) sort(as.integer(v), decreasing = TRUE))
  cells
}

protection <- function(values) {
  remainder <- sum(values[-(1:2)])
  max(0, p_percent / 100 * values[1] - remainder)
}

is_sensitive <- function(values) length(values) < min_firms || protection(values) > 0

complete_pattern <- function(cells, hidden) {
  index <- seq_len(nrow(cells))
  table_lines <- c(split(index, cells$region), split(index, cells$sector))
  repeat {
    before <- sum(hidden)
    for (line in table_lines) {
      if (sum(hidden[line]) == 1) {
        shown <- line[!hidden[line]]
        hidden[shown[which.min(cells$total[shown])]] <- TRUE
      }
    }
    if (sum(hidden) == before) return(hidden)
  }
}

round_to_base <- function(total) (total + rounding_base %/% 2) %/% rounding_base * rounding_base

cells <- read_cells(returns)
cells$total <- vapply(cells$firms, sum, numeric(1))
primary <- vapply(cells$firms, is_sensitive, logical(1))
cells$hidden <- complete_pattern(cells, primary)
cat(sprintf("primary cells %d\n", sum(primary)))
cat(sprintf("secondary cells %d\n", sum(cells$hidden & !primary)))

for (row in split(cells, cells$region)) {
  region <- row$region[1]
  published <- sum(round_to_base(row$total[!row$hidden]))
  needed <- sum(vapply(row$firms, protection, numeric(1)))
  lost <- sum(row$total[row$hidden]) / sum(row$total)
  cat(sprintf("%s published %d\n", region, published))
  cat(sprintf("%s protection %.10f\n", region, needed))
  cat(sprintf("%s hidden share %.12g\n", region, lost))
}
