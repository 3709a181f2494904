"""Bugs that no convention describes, in PHP's data, trees and forests."""

from benchmarks.faults.edits import Edit

PHP_TREE_BUGS = (
    Edit("shuffle leaves no row in place", "php/Random.php", "nextInt($i + 1)", "nextInt($i)"),
    Edit("seed not scrambled", "php/Random.php", "($seed ^ self::MULTIPLIER)", "$seed"),
    Edit("one more test row", "php/Holdout.php", "* $testShare);", "* $testShare) - 1;"),
    Edit("mean counts empty cells", "php/Holdout.php", "/ count($known)", "/ count($cells)"),
    Edit(
        "mean by a reciprocal",
        "php/Holdout.php",
        "/ count($known)",
        "* (1 / count($known))",
        "wine-unit",
    ),
    Edit("last row never drawn", "php/Forest.php", "count($train)));", "count($train) - 1));"),
    Edit(
        "one tree has no vote",
        "php/Forest.php",
        "$vote, $this->trees",
        "$vote, array_slice($this->trees, 1)",
        "digits-small",
    ),
    Edit(
        "splits counted as nodes",
        "php/Forest.php",
        "count($tree->splits())",
        "count($tree->splits()) * 2 + 1",
    ),
    Edit("share by a reciprocal", "php/Gini.php", "$count / $size", "$count * (1 / $size)"),
    Edit(
        "sides not weighted",
        "php/Gini.php",
        "$leftSize * $left + $rightSize * $right",
        "($leftSize + $rightSize) * ($left + $right) / 2",
    ),
    Edit(
        "score divided twice",
        "php/Gini.php",
        "+ $rightSize * $right) /",
        ") / ($leftSize + $rightSize) + $rightSize * $right /",
    ),
    Edit(
        "ties within a tolerance",
        "php/NativeRules.php",
        "$rating < $than",
        "$rating < $than - 1e-3",
    ),
    Edit(
        "threshold off centre",
        "php/CutSearch.php",
        "($below + $above) / 2",
        "$below + ($above - $below) * 0.499",
    ),
    Edit("first gap never tried", "php/CutSearch.php", "$gap = 1, $size", "$gap = 2, $size"),
    Edit(
        "two rows never split",
        "php/Tree.php",
        "$levels > 0 &&",
        "$levels > 0 && count($node) > 2 &&",
    ),
    Edit("one level too many", "php/Tree.php", "$levels > 0", "$levels >= 0"),
    Edit(
        "leaf takes its first label",
        "php/Tree.php",
        "Labels::majority($node->labels)",
        "$node->labels[0]",
    ),
    Edit("gain not weighted", "php/Split.php", "$this->size * (", "("),
    Edit(
        "gain multiplied out",
        "php/Split.php",
        "($this->impurity - $this->cut->score)",
        "$this->impurity - $this->size * $this->cut->score",
    ),
    Edit(
        "gains added backwards",
        "php/Importances.php",
        "$tree->splits()",
        "array_reverse($tree->splits())",
    ),
    Edit(
        "trees added backwards",
        "php/Importances.php",
        "($perTree as",
        "(array_reverse($perTree) as",
    ),
    Edit("accuracy in percent", "php/Scoring.php", "return count(", "return 100.0 * count("),
)
