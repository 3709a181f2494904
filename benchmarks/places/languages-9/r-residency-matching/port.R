# Match junior doctors to hospital posts by deferred acceptance.

posts <- c(city = 2, mercy = 2, north = 1, royal = 2)

doctors <- data.frame(
  row.names = c("ada", "ben", "cho", "dev", "eva", "fay", "gus", "hal", "ivy"),
  exam = c(81, 74, 88, 69, 77, 85, 72, 79, 66),
  months = c(14, 35, 5, 47, 23, 11, 17, 29, 9),
  home = c("north", "city", "mercy", "royal", "city", "royal", "mercy", "north", "city")
)

wishes <- list(
  ada = c("royal", "city", "north"),
  ben = c("royal", "mercy", "city"),
  cho = c("north", "royal", "mercy"),
  dev = c("royal", "north", "city", "mercy"),
  eva = c("city", "royal"),
  fay = c("north", "city", "royal"),
  gus = c("city", "north", "mercy"),
  hal = c("north", "royal", "city", "mercy"),
  ivy = c("mercy", "city")
)

merit <- function(who, hospital) {
  record <- doctors[who, ]
  seniority <- pmin(record$months %/% 6, 5)
  2 * record$exam + 3 * seniority + 7 * (record$home == hospital)
}

run_match <- function() {
  held <- lapply(posts, function(n) character())
  tried <- setNames(integer(length(wishes)), names(wishes))
  queue <- names(wishes)
  rejections <- 0
  while (length(queue) > 0) {
    doctor <- queue[1]
    queue <- queue[-1]
    if (tried[doctor] >= length(wishes[[doctor]])) next
    tried[doctor] <- tried[doctor] + 1L
    hospital <- wishes[[doctor]][tried[doctor]]
    pool <- c(held[[hospital]], doctor)
    pool <- pool[order(-merit(pool, hospital), pool)]
    held[[hospital]] <- head(pool, posts[[hospital]])
    bumped <- setdiff(pool, held[[hospital]])
    rejections <- rejections + length(bumped)
    queue <- c(queue, bumped)
  }
  list(held = held, tried = tried, rejections = rejections)
}

report <- function(label, value) writeLines(paste(label, value))

result <- run_match()
for (hospital in names(posts)) {
  merits <- merit(result$held[[hospital]], hospital)
  report(paste0(hospital, "_cutoff"), min(merits))
  report(paste0(hospital, "_total"), sum(merits))
}

placed <- names(wishes) %in% unlist(result$held)
choice <- ifelse(placed, result$tried, 0)
top_two <- sum(choice[placed] <= 2)
satisfaction <- sum(1 / choice[placed]) / nrow(doctors)
report(paste0(names(wishes), "_choice"), choice)
report("rejections", result$rejections)
report("top_two", top_two)
report("satisfaction", sprintf("%.10f", satisfaction))
