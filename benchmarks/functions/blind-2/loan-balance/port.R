loan_balance <- function(principal, annual_rate, payment, months) {
  if (months < 0 || months > 600) stop("months out of range")
  balance <- principal
  for (m in 1:months) {
    balance <- max(balance * (1 + annual_rate / 12) - payment, 0)
  }
  balance
}
