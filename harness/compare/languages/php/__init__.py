"""PHP."""

import os
from collections.abc import Sequence
from pathlib import Path

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import BatchRunner, Language, Runtime, Trait
from harness.compare.languages.php.printing import PRINTING
from harness.compare.languages.php.runtime import php_command
from harness.compare.languages.spelling import (
    FLOORED,
    WRAPPED,
    Pitfall,
    Spelling,
    Swap,
    cutting,
    math_as,
)


def _loading_the_logger(scratch: Path, files: Sequence[str]) -> dict[str, str]:
    """An empty entry in this list stands for PHP's own folder of settings."""
    logger = Path(__file__).with_name("logger.php")
    (scratch / "watch.ini").write_text(f'auto_prepend_file="{logger}"\n')
    return {"PHP_INI_SCAN_DIR": f"{os.environ.get('PHP_INI_SCAN_DIR', '')}{os.pathsep}{scratch}"}


LANGUAGE = Language(
    name="php",
    title="PHP",
    programs=("php",),
    endings=(".php",),
    runners={".php": "php"},
    traits=Trait.C_OPERATORS | Trait.OWN_LOOPS,
    runtimes=(Runtime("php", "php", php_command),),
    printing=PRINTING,
    spelling=Spelling(
        parallel_store="[{}] = [{}];",
        pitfalls={
            **cutting("int intval", "{head}{f}({tail})", "floor", "round"),
            "array_filter": [Pitfall("array_values({it})")],
            **{
                name: [Pitfall("{open}, true)")]
                for name in ("in_array", "array_search", "array_slice")
            },
            "sort": [Pitfall("{open}, SORT_NATURAL)"), Pitfall("{open}, SORT_STRING)")],
            "/": [Pitfall("intdiv({bare[0]}, {bare[1]})", "remainder")],
            "fmod": [WRAPPED],
            "%": [FLOORED, WRAPPED, Pitfall("fmod({bare[0]}, {bare[1]})", "fraction")],
            "//": [Pitfall("(int) floor({0} / {1})", "negative")],
            "round": [
                Pitfall("round({bare[0]}, 0, PHP_ROUND_HALF_EVEN)", "half"),
                Pitfall("{open}, PHP_ROUND_HALF_EVEN)"),
            ],
            "?:": [Pitfall(Swap("?:", "??"), "falsy")],
        },
        operators={"==": "===", "!=": "!=="},
        mistaken={"rsort": ["arsort"], "sort": ["asort"], "usort": ["uasort"], "==": ["==="]}
        | {"array_merge": ["array_replace"], "strlen": ["mb_strlen"], "^": ["**"]},
        mistaken_phrases=[
            # A copy for a reference.
            (
                r"(as |=> |array |\] = |\w = )(\$\w+(?:\[[^]]*\])*)(?=\) \{|[,)].*\)|\):|;)",
                r"\1&\2",
            ),
            (r"use \((\$\w+)", r"use (&\1"),
        ],
        kin="sort rsort asort ksort arsort krsort, usort uasort uksort, end reset, "
        "deg2rad rad2deg, count array_sum array_product max min, strpos strrpos, "
        "trim ltrim rtrim strrev, intdiv fmod fdiv, strtolower strtoupper, "
        "array_push array_unshift, array_slice array_splice, ord intval, "
        "array_diff array_intersect array_merge, ctype_alpha ctype_alnum ctype_digit ctype_upper",
        math=math_as("{}", pi="M_PI"),
        forms={
            ("reversed", 1): ["array_reverse({0})"],
            ("index", 2): ["{0}[{1}]"],
            ("lower", 1): ["strtolower({0})"],
            ("set", 1): ["array_unique({0})"],
            ("degrees", 1): ["rad2deg({0})"],
            ("radians", 1): ["deg2rad({0})"],
            ("neg", 1): ["-{0}"],
            ("%", 2): ["(({0} % {1}) + {1}) % {1}"],
            ("//", 2): ["intdiv({0}, {1})"],
            ("pow", 2): ["{0} ** {1}"],
        },
        owning=("->",),
        statement_end=";",
    ),
    watcher=watcher_for(__name__, [".php"], _loading_the_logger),
    batch=BatchRunner("batch.php"),
    caller="caller.php",
    blurs_containers=True,
)
