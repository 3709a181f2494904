"""Edits to the ports that amount to a value in the catalogue."""

from benchmarks.faults.edits import Edit

KNOWN_EDITS = (
    Edit(
        "<= among splits",
        "php/NativeRules.php",
        "$rating < $than",
        "$rating <= $than",
        amounts_to={"split.tie": "last"},
    ),
    Edit(
        "labels sorted",
        "php/NativeRules.php",
        "return $counts;",
        "ksort($counts); return $counts;",
        amounts_to={"gini.order": "sorted"},
    ),
    Edit(
        "test size cut off",
        "php/Holdout.php",
        "(int) ceil(",
        "(int) floor(",
        "wine-unit",
        amounts_to={"holdout.size": "floor"},
    ),
    Edit(
        "cells added backwards",
        "php/Holdout.php",
        "array_sum($known)",
        "array_sum(array_reverse($known))",
        "wine-unit",
        amounts_to={"mean.sum": "reversed"},
    ),
    Edit(
        "lower neighbour",
        "php/CutSearch.php",
        "($below + $above) / 2",
        "$below",
        amounts_to={"split.threshold": "lower"},
    ),
    Edit(
        "mean gradient",
        "php/Softmax.php",
        "($rate * $gradient) / $rows",
        "$rate * ($gradient / $rows)",
        amounts_to={"gradient.scale": "divide_first"},
    ),
    Edit(
        "features backwards",
        "php/Softmax.php",
        "($cells as $feature",
        "(array_reverse($cells, true) as $feature",
        amounts_to={"scores.order": "reversed"},
    ),
    Edit(
        "classes as seen",
        "php/NativeRules.php",
        "sort($classes);",
        "",
        "digits-small",
        amounts_to={"classes.order": "first_seen"},
    ),
    Edit(
        "losses added backwards",
        "php/Softmax.php",
        "array_sum($logs)",
        "array_sum(array_reverse($logs))",
        amounts_to={"loss.sum": "reversed"},
    ),
    Edit(
        "<= among splits",
        "java/TreeGrower.java",
        "(lowest) < 0",
        "(lowest) <= 0",
        amounts_to={"split.tie": "last"},
    ),
    Edit(
        "shares as ratios",
        "clojure/edition/gini.clj",
        "(/ (double n) (double size))",
        "(double (/ n size))",
        amounts_to={"gini.share": "decimal16"},
    ),
    Edit(
        "means of all rows",
        "elixir/holdout.ex",
        "means = train |>",
        "means = %{train | rows: train.rows ++ test.rows} |>",
        amounts_to={"impute.from": "all"},
    ),
)
