dose <- c(0.5, 1.2, 1.9, 2.7, 3.1, 4.4, 5.0, 6.3, 7.1, 8.6)
response <- c(2.3, 2.9, 4.4, 4.8, 6.7, 8.1, 11.9, 15.2, 22.8, 31.5)

fit <- function(x, y) {
  mean_x <- mean(x)
  mean_y <- mean(y)
  sxx <- sum((x - mean_x)^2)
  sxy <- sum((x - mean_x) * (y - mean_y))
  slope <- sxy / sxx
  list(slope = slope, intercept = mean_y - slope * mean_x, sxx = sxx)
}

logged <- log(response)
model <- fit(dose, logged)
residuals <- logged - (model$intercept + model$slope * dose)
rss <- sum(residuals^2)
error <- sqrt(rss / (length(dose) - 2) / model$sxx)
watson <- sum(diff(residuals)^2) / rss
cat(sprintf("slope %.9f\n", model$slope))
cat(sprintf("intercept %.9f\n", model$intercept))
cat(sprintf("slope_error %.9f\n", error))
cat(sprintf("durbin_watson %.9f\n", watson))
cat(sprintf("forecast %.9f\n", exp(model$intercept + model$slope * 9.5)))
