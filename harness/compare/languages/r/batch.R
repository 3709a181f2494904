# Runs a script once for each job. `prove/screening/batches.py` has their form.
local({
  # A short script takes longer to compile than to run.
  compiler::enableJIT(0)
  script <- commandArgs(TRUE)[1]
  jobs <- strsplit(readLines(file.path(Sys.getenv("HARNESS_BATCH"), "jobs")), "\t")
  settings <- options()
  limit <- Inf
  for (count in seq_along(jobs)) {
    file <- if (length(jobs[[count]]) > 2) jobs[[count]][2] else script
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
    cat("\x1e")
    flush(stdout())
    if (count == 2) limit <- 0.1 + 4 * (proc.time()[["elapsed"]] - start)
  }
}, new.env(parent = baseenv()))
