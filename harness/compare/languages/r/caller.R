# Calls one function for `harness probe`, as harness/functions/wire.py describes.
# Usage: Rscript caller.R (FILE | PACKAGE) FUNCTION
local(envir = new.env(parent = baseenv()), {
  bytes <- function(hex) {
    starts <- seq(1, by = 2, length.out = nchar(hex) / 2)
    if (nzchar(hex)) as.raw(strtoi(substring(hex, starts, starts + 1), 16L)) else raw()
  }
  hex <- function(bytes) paste(bytes, collapse = "")

  # Single values of one type make a vector, in which a null is NA.
  simplified <- function(items) {
    is_single <- vapply(items, function(each) is.null(each) || isTRUE(attr(each, "single")), NA)
    types <- setdiff(vapply(items, typeof, ""), "NULL")
    if (!length(items)) return(numeric())
    if (!all(is_single) || length(types) > 1) return(lapply(items, plain))
    unlist(lapply(items, function(each) if (is.null(each)) NA else plain(each)))
  }
  plain <- function(value) if (is.null(value)) NULL else `attr<-`(value, "single", NULL)

  tabled <- function(rows) {
    if (!length(rows) || !all(lengths(rows) == length(rows[[1]]))) return(rows)
    if (is.null(names(rows[[1]]))) return(do.call(rbind, rows))
    do.call(rbind, lapply(rows, function(row) as.data.frame(as.list(row))))
  }

  reader <- function(tokens) {
    place <- 0
    read <- function() {
      token <- tokens[place <<- place + 1]
      rest <- substring(token, 2)
      single <- function(value) structure(value, single = TRUE)
      items <- function(count) lapply(seq_len(count), function(i) read())
      entries <- function() {
        both <- items(2 * as.integer(rest))
        is_key <- seq_along(both) %% 2 == 1
        `names<-`(both[!is_key], vapply(both[is_key], plain, ""))
      }
      switch(substr(token, 1, 1),
        a = lapply(items(as.integer(rest)), plain),
        l = simplified(items(as.integer(rest))),
        L = if (is.list(rows <- simplified(items(as.integer(rest))))) tabled(rows) else rows,
        m = lapply(entries(), plain),
        M = simplified(entries()),
        d = single(readBin(bytes(rest), "double", endian = "big")),
        s = single(`Encoding<-`(rawToChar(bytes(rest)), "UTF-8")),
        i = single(as.numeric(rest)),
        t = single(TRUE),
        f = single(FALSE),
        n = NULL
      )
    }
    tokens[1] <- sub("l", "a", tokens[1])
    read
  }

  written <- function(value) {
    opened <- function(kind, words) paste(c(paste0(kind, length(words)), words), collapse = " ")
    if (is.null(value)) return("n")
    if (is.factor(value) || inherits(value, "Date")) value <- as.character(value)
    if (length(dim(value)) == 2) {
      row <- function(i) written(if (is.list(value)) as.list(value[i, , drop = FALSE]) else value[i, ])
      return(opened("l", vapply(seq_len(nrow(value)), row, "")))
    }
    if (is.list(value) || length(value) != 1 || !is.null(names(value))) {
      words <- vapply(seq_along(value), function(i) written(value[[i]]), "")
      if (is.null(names(value))) return(opened("l", words))
      return(opened("m", paste(vapply(names(value), written, ""), words)))
    }
    if (is.na(value) && !is.nan(value)) return("n")
    switch(typeof(value),
      logical = if (value) "t" else "f",
      integer = sprintf("i%d", value),
      double = paste0("d", hex(writeBin(as.vector(value), raw(), endian = "big"))),
      paste0("s", hex(charToRaw(enc2utf8(as.character(value)))))
    )
  }

  rejection <- function(error) sub("s", "e", written(conditionMessage(error)))
  say <- function(answer) {
    cat("\n@harness ", answer, "\n", sep = "")
    flush(stdout())
  }

  given <- commandArgs(trailingOnly = TRUE)
  called <- tryCatch(
    if (file.exists(given[1])) {
      source(given[1], encoding = "UTF-8")
      get(given[2], globalenv(), mode = "function")
    } else {
      getExportedValue(given[1], given[2])
    },
    error = function(error) {
      say(rejection(error))
      quit()
    }
  )
  say(written(lapply(names(formals(called)), c, "")))
  requests <- file("stdin", "r")
  while (length(line <- readLines(requests, 1))) {
    answer <- function() written(do.call(called, reader(strsplit(line, " ")[[1]])()))
    say(tryCatch(suppressWarnings(answer()), error = rejection))
  }
})
