# Simulate a help desk with impatient callers and compare with Erlang C.

n_calls <- 120
mean_gap <- 1.5
mean_talk <- 4.0
patience <- 6.0

lehmer <- function(n, state) {
  modulus <- 2147483647
  draws <- numeric(n)
  for (i in seq_len(n)) {
    state <- (state * 16807) %% modulus
    draws[i] <- state / modulus
  }
  draws
}

run_desk <- function(staff, calls) {
  next_free <- numeric(staff)
  delay <- rep(NA_real_, nrow(calls))
  for (i in seq_len(nrow(calls))) {
    who <- which.min(next_free)
    pickup <- max(calls$arrival[i], next_free[who])
    held <- pickup - calls$arrival[i]
    if (held <= patience) {
      delay[i] <- held
      next_free[who] <- pickup + calls$talk[i] + 0.25
    }
  }
  served <- !is.na(delay)
  talk_time <- sum(calls$talk[served])
  list(delay = delay[served], occupancy = talk_time / (staff * max(next_free)))
}

erlang_c <- function(staff, offered) {
  k <- 0:(staff - 1)
  queued <- offered^staff / factorial(staff) * staff / (staff - offered)
  direct <- sum(offered^k / factorial(k))
  queued / (direct + queued)
}

draws <- lehmer(2 * n_calls, 918273)
calls <- data.frame(
  arrival = cumsum(-mean_gap * log(head(draws, n_calls))),
  talk = -mean_talk * log(tail(draws, n_calls))
)

for (staff in 3:5) {
  desk <- run_desk(staff, calls)
  lost <- n_calls - length(desk$delay)
  service_level <- sum(desk$delay <= 1) / n_calls
  p_wait <- erlang_c(staff, mean_talk / mean_gap)
  cat(sprintf("%d agents abandoned: %d\n", staff, lost))
  cat(sprintf("%d agents mean wait: %.4f\n", staff, mean(desk$delay)))
  cat(sprintf("%d agents answered in a minute: %.4f\n", staff, service_level))
  cat(sprintf("%d agents occupancy: %.4f\n", staff, desk$occupancy))
  cat(sprintf("%d agents erlang c: %.4f\n", staff, p_wait))
}
