# Runs a script once for each job. `prove/screening/batches.py` has their form.
local({
  # A short script takes longer to compile than to run.
  compiler::enableJIT(0)
  script <- commandArgs(TRUE)[1]
  jobs <- strsplit(readLines(file.path(Sys.getenv("HARNESS_BATCH"), "jobs")), "\t")
  settings <- options()
  limit <- Inf
  swap <- function(files) if (length(files) == 2) {
    Map(writeBin, lapply(files, function(each) readBin(each, "raw", file.size(each))), rev(files))
  }
  for (count in seq_along(jobs)) {
    files <- Filter(nzchar, jobs[[count]][-1])
    file <- if (length(files) == 1) files else script
    swap(files)
    rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
    options(settings)
    start <- proc.time()[["elapsed"]]
    tryCatch({
      setTimeLimit(elapsed = limit)
      suppressWarnings(source(file, print.eval = TRUE))
      setTimeLimit()
    }, error = function(failure) {
      setTimeLimit()
      cat("\x15")
    })
    swap(files)
    cat("\x1e")
    flush(stdout())
    if (count == 2) limit <- 0.1 + 4 * (proc.time()[["elapsed"]] - start)
  }
}, new.env(parent = baseenv()))
