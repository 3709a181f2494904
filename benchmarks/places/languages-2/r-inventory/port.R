# This script compares reorder policies for a warehouse that receives goods in whole cartons.
n_days <- 60
lead_time <- 3
carton <- 12
policies <- data.frame(low = c(20, 35, 50), high = c(60, 80, 130))

make_demand <- function(seed) {
  next_state <- function(s, day) (s * 1103 + 12347) %% 65521
  states <- Reduce(next_state, seq_len(n_days), seed, accumulate = TRUE)[-1]
  weekday <- (seq_len(n_days) - 1) %% 7
  states %% 13 + 2 + ifelse(weekday >= 5, 6, 0)
}

run_policy <- function(low, high, demand) {
  stock <- high
  arrivals <- numeric(n_days + lead_time)
  on_hand <- sold <- numeric(n_days)
  for (day in seq_along(demand)) {
    stock <- stock + arrivals[day]
    sold[day] <- min(stock, demand[day])
    stock <- stock - sold[day]
    due <- day + lead_time
    position <- stock + sum(arrivals[(day + 1):due])
    if (position <= low) {
      arrivals[due] <- ceiling((high - position) / carton) * carton
    }
    on_hand[day] <- stock
  }
  orders <- sum(arrivals > 0)
  lost <- sum(demand - sold)
  cost <- 0.35 * sum(on_hand) + 40 * orders + 6.5 * lost
  list(
    orders = orders,
    fill_rate = 1 - lost / sum(demand),
    daily_cost = cost / n_days,
    peak = max(on_hand)
  )
}

demand <- make_demand(2718)
results <- Map(run_policy, policies$low, policies$high, MoreArgs = list(demand = demand))

cat(sprintf("total demand: %d\n", sum(demand)))
for (i in seq_along(results)) {
  label <- sprintf("policy %d/%d", policies$low[i], policies$high[i])
  res <- results[[i]]
  cat(sprintf("%s orders: %d\n", label, res$orders))
  cat(sprintf("%s fill rate: %.8f\n", label, res$fill_rate))
  cat(sprintf("%s daily cost: %.6f\n", label, res$daily_cost))
  cat(sprintf("%s peak stock: %d\n", label, res$peak))
}
