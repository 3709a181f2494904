"""R."""

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import BatchRunner, Language, Runtime, Trait
from harness.compare.languages.r.printing import PRINTING
from harness.compare.languages.r.runtime import r_command
from harness.compare.languages.spelling import Pitfall, Spelling, cutting, math_as

LANGUAGE = Language(
    name="r",
    title="R",
    programs=("Rscript",),
    endings=(".r", ".R"),
    runners={".r": "Rscript"},
    traits=Trait.STATISTICAL,
    runtimes=(Runtime("r", "Rscript", r_command),),
    printing=PRINTING,
    spelling=Spelling(
        pitfalls={
            **cutting("as.integer trunc", "{head}{f}({tail})", "floor", "round"),
            **{
                name: [Pitfall("{open}, lower.tail = FALSE)")] for name in ("pnorm", "pchisq", "pt")
            },
            "rank": [
                Pitfall('{open}, ties.method = "first")'),
                Pitfall('{open}, ties.method = "min")'),
            ],
            "/": [Pitfall("{0} %/% {1}", "remainder")],
            "sd": [Pitfall("sqrt(mean(({0} - mean({bare[0]}))^2))")],
            "var": [Pitfall("mean(({0} - mean({bare[0]}))^2)")],
            **{name: [Pitfall("{open}, na.rm = TRUE)")] for name in ("sum", "mean", "median")},
            "t.test": [Pitfall("{open}, var.equal = TRUE)")],
            "matrix": [Pitfall("{open}, byrow = TRUE)")],
            **{name: [Pitfall("{open}, decreasing = TRUE)")] for name in ("sort", "order")},
        },
        operators={"%": "%%"},
        mistaken={"<-": ["<<-"], "max": ["pmax"], "min": ["pmin"], "*": ["%*%"]}
        | {"order": ["rank"], "rank": ["order"], "sub": ["gsub"]},
        mistaken_phrases=[(r"([\w.$]+)\[-1\]", r"head(\1, -1)"), (r"\border\((?!-)", "order(-")],
        kin="sum prod mean median max min length, cumsum cumprod cummax cummin diff, sd var mad, "
        "floor ceiling round trunc, rbind cbind, nrow ncol, rowSums rowMeans, colSums colMeans, "
        "sort rev order, pnorm dnorm qnorm, pt dt qt, pchisq dchisq qchisq, ppois dpois, "
        "pbinom dbinom, cor cov, union intersect setdiff, tolower toupper, round signif, "
        "crossprod tcrossprod, seq_len seq_along, gamma lgamma, choose lchoose, sqrt exp log abs",
        math=math_as("{}", ceil="ceiling", pi="pi"),
        forms={
            ("reversed", 1): ["rev({0})"],
            ("turned", 1): ["t({0})"],
            ("//", 2): ["{0} %/% {1}"],
            ("pow", 2): ["{0}^{1}"],
            ("lower", 1): ["tolower({0})"],
            ("set", 1): ["unique({0})"],
            ("sorted", 1): ["sort({0})"],
            ("radians", 1): ["({0} * pi / 180)"],
            ("degrees", 1): ["({0} * 180 / pi)"],
            ("neg", 1): ["-{0}"],
        },
        owning=("$", "@"),
        words={True: "TRUE", False: "FALSE"},
    ),
    watcher=watcher_for(__name__, [".r", ".R"]),
    batch=BatchRunner("batch.R"),
    caller="caller.R",
    widest_integer=2**53,
    blurs_containers=True,
)
