# R constructs that a logging rewriter could break. Prints one labelled line for each.
lazy <- function(a, b = a * 2, ...) if (missing(b)) b + length(list(...)) else a
spelt <- function(x) deparse(substitute(x))
quiet <- function(x) invisible(x + 1)
height <- c(low = 1.5, high = NA)
cat("arguments", lazy(1), lazy(1, 2), spelt(height), "\n")
quiet(1)
height * 2
names(height)[2] <- "top"
grid <- matrix(1:6, 2)
grid[1, ] <- grid[2, ] %/% 2L
cat("places", names(height), grid[, 2], class(grid[1, 1]), "\n")
frame <- data.frame(height = 1:3, weight = c(2, 4, 7))
print(subset(frame, weight > 2)$height)
print(round(coef(lm(weight ~ height, frame)), 3))
print(t.test(frame$weight)$data.name)
count <- 0
bump <- function() { count <<- count + 1; count }
cat("order", bump() + bump() * 10, switch("b", a = bump(), b = 7), count, "\n")
for (each in list(1, "a \"b\"", NULL)) {
  if (is.null(each)) break
  if (is.numeric(each)) next else cat("loop", each, 1, "\n")
}
early <- function(n) {
  while (TRUE) if ((n <- n - 1) < 2) return(n)
}
5 -> five
cat("values", early(five), sapply(1:2, \(x) x^2), 1:3 |> sum(), "\n")
cat("caught", tryCatch(stop("no"), error = function(e) nchar(conditionMessage(e))), "\n")
weight <- "a name that a column hides"
wider <- frame |> transform(ratio = weight / height) |> within(double <- ratio * 2)
print(wider |> subset(ratio > 2, select = c(height, double)))
print(data.frame(frame$height * 2, half = frame$weight / 2) |> cbind(one = 1, count))
cat("pipes", frame |> with(sum(weight * height)), (frame |> lm(weight ~ height, data = _))$rank, "\n")
