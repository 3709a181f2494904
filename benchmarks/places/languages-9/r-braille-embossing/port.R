# Transcribe signs into lightly contracted braille and count the embosser's work.

first_ten <- c(1, 3, 9, 25, 17, 11, 27, 19, 10, 26)
groups <- c(and = 47, the = 46, ing = 44, ch = 33, th = 57, er = 59, ou = 51, st = 12)
marks <- c(" " = 0, "," = 2, "." = 50, "-" = 36)
capital_sign <- 32
number_sign <- 60
signs <- c(
  "Meeting rooms 104 and 27, third floor.", "Push the lever to open",
  "Way out - South Street", "Lunch queue starts by Zone 30.", "Mind the step, wet flooring"
)

build_alphabet <- function() {
  cells <- c(first_ten, first_ten + 4, first_ten[1:5] + 36)
  names(cells) <- setdiff(letters, "w")
  c(cells, w = 58, marks, groups)
}

transcribe <- function(text, alphabet) {
  cells <- numeric()
  in_number <- FALSE
  while (nzchar(text)) {
    char <- substr(text, 1, 1)
    is_digit <- grepl("[0-9]", char)
    if (is_digit) {
      piece <- char
      prefix <- if (!in_number) number_sign
      cell <- first_ten[(as.integer(char) - 1) %% 10 + 1]
    } else {
      candidates <- tolower(substring(text, 1, 3:1))
      piece <- intersect(candidates, names(alphabet))[1]
      prefix <- if (char %in% LETTERS) capital_sign
      cell <- alphabet[[piece]]
    }
    cells <- c(cells, prefix, cell)
    in_number <- is_digit
    text <- substring(text, nchar(piece) + 1)
  }
  cells
}

pin_strikes <- function(cells) {
  vapply(0:5, function(pin) sum(bitwAnd(bitwShiftR(cells, pin), 1L)), numeric(1))
}

report <- function(label, value) writeLines(paste(label, value))

embossed <- lapply(signs, transcribe, alphabet = build_alphabet())
for (n in seq_along(embossed)) {
  cells <- embossed[[n]]
  plates <- ceiling(length(cells) / 12)
  dots <- sum(pin_strikes(cells))
  report(paste0("sign", n, c("_cells", "_dots", "_plates")), c(length(cells), dots, plates))
}

everything <- unlist(embossed)
report(paste0("pin", 1:6), pin_strikes(everything))
counts <- table(everything[everything > 0])
commonest <- as.integer(names(which.max(counts)))
report("distinct_cells", length(counts))
report("commonest_cell", commonest)
report("cells_per_char", sprintf("%.10f", length(everything) / sum(nchar(signs))))
