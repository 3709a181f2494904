"""Asking R for the value of any expression. A patch may carry this."""

from typing import Any


def r_command() -> Any:
    """It reads R itself, and answers with a shape, the real parts and any imaginary ones."""
    program = (
        "input <- file('stdin', 'r'); nan <- NaN; inf <- Inf;"
        "while (length(line <- readLines(input, 1))) {"
        "v <- tryCatch(eval(str2expression(line)), error = function(e) NA_real_);"
        "cat(if (is.null(dim(v))) length(v)[length(v) != 1] else dim(v), ';',"
        "sprintf('%a', Re(v)), if (is.complex(v)) c(';', sprintf('%a', Im(v))), fill = 1e9) }"
    )
    return ["Rscript", "-e", program]
