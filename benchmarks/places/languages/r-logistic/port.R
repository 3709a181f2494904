hours <- c(0.5, 1.1, 1.6, 2.2, 2.6, 3.3, 3.7, 4.2, 4.9, 5.4)
passed <- c(0, 0, 1, 0, 0, 1, 0, 1, 1, 1)

sigmoid <- function(z) 1 / (1 + exp(-z))

centre <- mean(hours)
spread <- sqrt(mean((hours - centre)^2))
x <- (hours - centre) / spread
weight <- 0.1
bias <- -0.2
rate <- 0.6
for (epoch in 1:25) {
  gaps <- sigmoid(weight * x + bias) - passed
  gradient <- mean(gaps * x) + 0.05 * weight
  weight <- weight - rate * gradient
  bias <- bias - rate * mean(gaps)
}

chances <- sigmoid(weight * x + bias)
loss <- -mean(log(ifelse(passed == 1, chances, 1 - chances)))
correct <- sum((chances > 0.5) == (passed == 1))
cat(sprintf("weight %.9f\n", weight))
cat(sprintf("bias %.9f\n", bias))
cat(sprintf("loss %.9f\n", loss))
cat(sprintf("correct %d\n", correct))
