# TF-IDF keywords and cosine similarity for short notes.

notes <- c(
  bread = "Knead the dough, rest the dough, then bake the bread in a hot oven with steam.",
  pizza = "Stretch the dough thin; add tomato, cheese and more cheese. Bake in a very hot oven.",
  soup = "Simmer tomato and onion in stock. Season the soup, blend the soup, serve with bread.",
  salad = "Slice tomato, onion and cheese. Toss the salad in oil, season and serve. Add oil to taste."
)
stop_words <- c("the", "and", "then", "with", "very", "more")

tokenize <- function(text) {
  cleaned <- gsub("[^a-z ]", "", tolower(text))
  words <- strsplit(cleaned, " +")[[1]]
  words[nchar(words) >= 3 & !words %in% stop_words]
}

docs <- lapply(notes, tokenize)
vocab <- sort(unique(unlist(docs)))
tdm <- sapply(docs, function(words) table(factor(words, levels = vocab)))

doc_freq <- rowSums(tdm > 0)
idf <- log((1 + ncol(tdm)) / (1 + doc_freq)) + 1
tf <- ifelse(tdm > 0, 1 + log(tdm), 0)
tfidf <- tf * idf
norms <- sqrt(colSums(tfidf^2))
unit <- sweep(tfidf, 2, norms, "/")

cat(sprintf("vocabulary: %d\n", length(vocab)))
for (doc in names(notes)) {
  score <- unit[, doc]
  top <- head(order(-score, vocab), 3)
  cat(sprintf("%s tokens: %d\n", doc, sum(tdm[, doc])))
  cat(sprintf("%s keyword %d: %s %.4f\n", doc, seq_along(top), vocab[top], score[top]), sep = "")
}

cosine <- crossprod(unit)
duos <- t(combn(names(notes), 2))
cat(sprintf("similarity %s %s: %.4f\n", duos[, 1], duos[, 2], cosine[duos]), sep = "")
