# This script weights the words of short notes and finds the most similar pairs.
notes <- c(
  "Rain fills the river, and the river floods the low fields after rain.",
  "The mill by the river grinds wheat; wheat from the fields feeds the mill and the mills.",
  "Bakers buy flour at the mill and bake bread, bread and more bread from wheat flour.",
  "Dry fields need rain. Farmers watch clouds, and clouds bring rain to dry wheat fields."
)
stop_words <- c("the", "and", "from", "after", "more")

tokenize <- function(note) {
  words <- strsplit(tolower(note), "[^a-z]+")[[1]]
  words <- words[nchar(words) > 2 & !words %in% stop_words]
  sub("s$", "", words)
}

tokens <- lapply(notes, tokenize)
vocab <- sort(unique(unlist(tokens)), method = "radix")

# The matrix has a row for each word and a column for each note.
counts <- sapply(tokens, function(w) table(factor(w, levels = vocab)))
doc_freq <- rowSums(counts > 0)
idf <- log((1 + ncol(counts)) / (1 + doc_freq)) + 1
weights <- sqrt(counts) * idf
norms <- sqrt(colSums(weights^2))
weights <- sweep(weights, 2, norms, "/")
similarity <- crossprod(weights)

cat(sprintf("vocabulary: %d\n", length(vocab)))
for (n in seq_along(notes)) {
  top <- order(-weights[, n])[1:3]
  cat(sprintf("note %d keywords: %s\n", n, paste(vocab[top], collapse = " ")))
  cat(sprintf("note %d top weight: %.8f\n", n, weights[top[1], n]))
}
pairs <- t(combn(length(notes), 2))
cat(sprintf("similarity %d-%d: %.8f\n", pairs[, 1], pairs[, 2], similarity[pairs]), sep = "")

sizes <- lengths(tokens)
spread <- sqrt(mean((sizes - mean(sizes))^2))
cat(sprintf("length spread: %.8f\n", spread))
