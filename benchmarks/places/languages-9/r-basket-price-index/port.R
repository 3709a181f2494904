# Consumer price indices for a small grocery basket over five quarters.

prices <- rbind(
  c(1.20, 3.45, 0.89, 7.80, 2.15),
  c(1.26, 3.30, 0.97, 8.25, 2.10),
  c(1.41, 3.62, 0.78, 8.10, 2.34),
  c(1.38, 3.95, 1.05, 9.40, 2.29),
  c(1.52, 3.88, 1.12, 8.95, 2.61)
)
quantities <- rbind(
  c(140, 52, 210, 18, 75),
  c(136, 58, 188, 16, 80),
  c(121, 51, 262, 19, 69),
  c(128, 44, 181, 13, 77),
  c(117, 49, 174, 17, 62)
)

n_periods <- nrow(prices)
spending <- prices * quantities
shares <- spending / rowSums(spending)

cost <- function(priced_at, bought_at) sum(prices[priced_at, ] * quantities[bought_at, ])
relatives <- function(from, to) prices[to, ] / prices[from, ]

laspeyres <- function(from, to) cost(to, from) / cost(from, from)
paasche <- function(from, to) cost(to, to) / cost(from, to)
fisher <- function(from, to) sqrt(laspeyres(from, to) * paasche(from, to))

tornqvist <- function(from, to) {
  weights <- colMeans(shares[c(from, to), ])
  exp(sum(weights * log(relatives(from, to))))
}

geks <- function(to) {
  links <- vapply(seq_len(n_periods), function(k) fisher(1, k) * fisher(k, to), numeric(1))
  exp(mean(log(links)))
}

lloyd_moulton <- function(to, sigma = 0.65) {
  power <- 1 - sigma
  sum(shares[1, ] * relatives(1, to)^power)^(1 / power)
}

later <- 2:n_periods
chained <- cumprod(mapply(tornqvist, later - 1, later))
indices <- 100 * cbind(
  laspeyres = sapply(later, laspeyres, from = 1),
  fisher = sapply(later, fisher, from = 1),
  chained = chained,
  geks = sapply(later, geks),
  ces = sapply(later, lloyd_moulton)
)

for (quarter in seq_along(later)) {
  writeLines(sprintf("%s_q%d %.9f", colnames(indices), quarter, indices[quarter, ]))
}

deflator <- tail(chained, 1)
real_spending <- cost(n_periods, n_periods) / deflator
quarterly_rate <- deflator^(1 / length(later)) - 1
writeLines(sprintf("real_spending %.9f", real_spending))
writeLines(sprintf("quarterly_percent %.9f", 100 * quarterly_rate))
