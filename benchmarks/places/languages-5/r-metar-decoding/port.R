# Decode airfield weather reports into whole-number summaries.

reports <- c(
  "EGPH 140650Z 24018G31KT 9000 FEW012 BKN030 OVC080 07/03 Q0998",
  "ENGM 140720Z 01006KT 1200 SCT003 OVC007 M08/M09 Q1024",
  "LFPG 141130Z 19012KT 9999 SCT041 16/05 Q1017",
  "EFHK 141450Z 33022G35KT 4000 BKN009 BKN015 M03/M06 Q0989",
  "LOWI 142020Z 08004KT 8000 FEW020 BKN055 02/M01 Q1031"
)
runway_feet <- c(EGPH = 136, ENGM = 681, LFPG = 392, EFHK = 180, LOWI = 1907)

digits_at <- function(text, first, last = nchar(text)) as.integer(substring(text, first, last))

decode <- function(groups) {
  n <- length(groups)
  wind <- regmatches(groups[3], gregexpr("[0-9]+", groups[3]))[[1]]
  knots <- if (length(wind) > 1) as.integer(wind[2]) else digits_at(wind, 4)
  temps <- as.integer(chartr("M", "-", strsplit(groups[n - 1], "/")[[1]]))
  decks <- 100 * digits_at(grep("^(BKN|OVC)", groups, value = TRUE), 4)
  hour <- digits_at(groups[2], 3, 4)
  data.frame(
    station = groups[1],
    minute = hour * 60 + digits_at(groups[2], 5, 6),
    direction = digits_at(wind[1], 1, 3),
    peak = knots,
    visibility = as.integer(groups[4]),
    ceiling = if (length(decks)) min(decks) else 25000,
    temp = temps[1],
    spread = temps[1] - temps[2],
    qnh = digits_at(groups[n], 2)
  )
}

flight_category <- function(ceiling, visibility) {
  by_cloud <- rowSums(outer(ceiling, c(400, 900, 3000), "<="))
  by_sight <- rowSums(outer(visibility, c(1600, 4800, 8000), "<"))
  pmax(by_cloud, by_sight)
}

density_altitude <- function(station, qnh, temp) {
  pressure_alt <- unname(runway_feet[station]) + 27 * (1013 - qnh)
  standard <- 15 - (2 * pressure_alt) %/% 1000
  pressure_alt + 120 * (temp - standard)
}

obs <- do.call(rbind, lapply(strsplit(reports, " "), decode))
obs$sector <- ((obs$direction * 2 + 45) %/% 90) %% 8
obs$peak_kmh <- (obs$peak * 1852) %/% 1000
obs$category <- flight_category(obs$ceiling, obs$visibility)
obs$density_alt <- density_altitude(obs$station, obs$qnh, obs$temp)

writeLines(with(obs, rbind(
  sprintf("%s minute %d", station, minute),
  sprintf("%s wind_sector %d peak_kmh %d", station, sector, peak_kmh),
  sprintf("%s ceiling %d category %d", station, ceiling, category),
  sprintf("%s spread %d", station, spread),
  sprintf("%s density_altitude %d", station, density_alt)
)))
