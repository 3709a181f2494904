# Summarise scored nights of sleep, written one letter to a five-minute epoch.

epoch_min <- 5
nights <- c(
  baseline = "WWW1122333333222RR2W12223333222RRRR1W222232222RRRRRW1222RRRRRR2WW",
  apnoea = "WWWWW1W1122W12232W1122R1WWW1222W122RR2W11222WW122RRRW11W22R1WWW",
  rebound = "W123333333332RRR22333333222RRRRR2W2233322RRRRRRR2222RRRRRR221W"
)
stage_depth <- c(W = 0, "1" = 1, R = 2, "2" = 2, "3" = 4)

count_rem_cycles <- function(stages) {
  gaps <- diff(which(stages == "R"))
  1 + sum(gaps > 6)
}

lightening <- function(stages) {
  drops <- -diff(stage_depth[stages])
  sum(pmax(0, drops))
}

shift_counts <- function(bouts) {
  from <- head(bouts$values, -1)
  to <- tail(bouts$values, -1)
  sort(table(paste0(from, to)), decreasing = TRUE)
}

summarise_night <- function(night) {
  epochs <- strsplit(night, "")[[1]]
  asleep <- range(which(epochs != "W"))
  period <- epochs[asleep[1]:asleep[2]]
  bouts <- rle(period)
  first_half <- head(period, length(period) %/% 2)

  c(
    latency_min = (asleep[1] - 1) * epoch_min,
    rem_latency_min = (match("R", period) - 1) * epoch_min,
    efficiency = 100 * sum(period != "W") / length(epochs),
    awakenings = sum(bouts$values == "W"),
    longest_deep_min = epoch_min * max(bouts$lengths[bouts$values == "3"]),
    early_light_epochs = sum(first_half %in% c("1", "2")),
    rem_cycles = count_rem_cycles(period),
    lightening = lightening(period),
    top_three_shifts = sum(head(shift_counts(bouts), 3))
  )
}

for (name in names(nights)) {
  figures <- summarise_night(nights[[name]])
  writeLines(sprintf("%s %s %.10g", name, names(figures), figures))
}
