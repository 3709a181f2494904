# What rewritten code calls. `common/sources.py` has the plan that it follows.
.harness <- local({
  path <- function(name) file.path(Sys.getenv("HARNESS_WATCH"), name)
  limits <- scan(path("limits"), quiet = TRUE)
  left <- if (limits[3] < 0) limits[2] else 0
  counts <- runs <- sums <- spent <- asked <- numeric(limits[1])
  grafts <- skips <- vector("list", limits[1])
  is_always_logged <- logical(limits[1])
  log <- file(path("log-0"), "a")
  blocks <- file(path("blocks-0"), "a")
  lines <- function(name) if (file.exists(path(name))) readLines(path(name)) else character()
  listed <- function(kind, items) sprintf('["%s",0,[%s]]', kind, paste(items, collapse = ","))

  scalars <- function(value) {
    if (is.character(value)) return(sprintf('"%s"', gsub('(["\\\\])', "\\\\\\1", value)))
    if (is.logical(value)) return(ifelse(is.na(value), "null", tolower(value)))
    sprintf("%.17g", value)
  }

  shown <- function(at, value) {
    if (is.null(value)) return("null")
    is_plain <- !is.object(value) && (is.numeric(value) || is.character(value) || is.logical(value))
    if (is_plain && length(value) == 1) return(scalars(value))
    if (!(is_plain || is.list(value) && (!is.object(value) || inherits(value, c("htest", "data.frame"))))) return('["object",0,null]')
    if ((spent[at] <<- spent[at] + length(value)) > 10000) return('["list",0,null]')
    items <- if (is_plain) scalars(value) else vapply(value, shown, "", at = at)
    if (is.matrix(value)) return(listed("list", apply(matrix(items, nrow(value)), 1, listed, kind = "list")))
    if (is.list(value) && !is.null(names(value))) return(listed("map", sprintf("[%s,%s]", scalars(names(value)), items)))
    listed("list", items)
  }

  note <- function(point, value) {
    if ((runs[point + 1] <<- runs[point + 1] + 1) > limits[6]) return()
    if (left > 0 || is_always_logged[point + 1]) writeLines(paste0(point, ",", shown(point + 1, value), ","), log)
    if ((left <<- left - 1) == 0 && limits[3] >= 0) quit("no")
  }

  # A value that would not have been printed stays so.
  part <- function(point, value) {
    is_visible <- withVisible(value)$visible
    note(point, value)
    if (is_visible) value else invisible(value)
  }

  # A name may stand for a column, and then has no value here.
  peek <- function(point, value) if (left > 0) tryCatch(note(point, value), error = function(error) NULL)

  step <- function(point, value) {
    is_visible <- withVisible(value)$visible
    at <- point + 1
    count <- counts[at] <<- counts[at] + 1
    if (count == 1) {
      grafts[[at]] <<- lines(paste0(point, ".step"))
      is_always_logged[at] <<- file.exists(path(paste0(point, ".only")))
    }
    line <- grafts[[at]][count]
    if (!is.na(line) && line != "-" && is.atomic(value) && length(value) == 1) {
      wanted <- if (startsWith(line, '"')) substring(line, 2) else as.numeric(line)
      value[] <- if (is.logical(value)) as.logical(wanted) else wanted
    }
    note(point, value)
    if ((is.numeric(value) || is.logical(value)) && length(value) == 1) sums[at] <<- sums[at] + value
    if (count < 32 || count %% max(32, 2^(floor(log2(count)) - 8)) == 0) {
      writeLines(sprintf("%d,%.0f,%.17g,", point, count, sums[at]), blocks)
      sums[at] <<- 0
    }
    if (count > limits[5]) quit("no", 1)
    if (point == limits[3] && count == limits[4]) {
      writeLines(sprintf("-1,[%s],", paste(sprintf("%.0f", counts), collapse = ",")), log)
      left <<- limits[2]
    }
    if (is_visible) value else invisible(value)
  }

  keeps <- function(point, unused) {
    at <- point + 1
    if ((asked[at] <<- asked[at] + 1) == 1) skips[[at]] <<- c("1", lines(paste0(point, ".keeps")))
    skips[[at]][min(asked[at] + 1, length(skips[[at]]))] == "1"
  }

  environment()
}, new.env(parent = baseenv()))
