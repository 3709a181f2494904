"""Bugs that no convention describes, in PHP's softmax regression."""

from benchmarks.faults.edits import Edit

PHP_SOFTMAX_BUGS = (
    Edit(
        "classes in falling order",
        "php/NativeRules.php",
        "sort($classes)",
        "rsort($classes)",
        "digits-small",
    ),
    Edit("weights start above 0", "php/Weights.php", "$features, 0.0", "$features, 0.01"),
    Edit("scores not shifted", "php/Softmax.php", "$score - $largest", "$score"),
    Edit(
        "probability by a reciprocal",
        "php/Softmax.php",
        "$exponential / $sum",
        "$exponential * (1 / $sum)",
    ),
    Edit("another guard in the log", "php/Softmax.php", "1e-12", "1e-15"),
    Edit(
        "loss not averaged",
        "php/Softmax.php",
        "array_sum($logs) / count($logs)",
        "array_sum($logs)",
    ),
    Edit("smoothed targets", "php/Softmax.php", "-= 1.0", "-= 0.999"),
    Edit("weight decay", "php/Softmax.php", "return $weight -", "return 0.9999 * $weight -"),
    Edit(
        "rate divided first",
        "php/Softmax.php",
        "($rate * $gradient) / $rows",
        "$rate / $rows * $gradient",
    ),
    Edit("bias never learns", "php/Descent.php", "array_sum($errors)", "0.0"),
    Edit(
        "exp as a power of e",
        "php/NativeRules.php",
        "return exp($x)",
        "return 2.718281828459 ** $x",
    ),
    Edit("log to base 2", "php/NativeRules.php", "return log($x)", "return log($x, 2)"),
    Edit(
        "an update is lost",
        "php/Logistic.php",
        "= $epoch->after",
        "= $number === 9 ? $weights : $epoch->after",
    ),
    Edit(
        "training stops early",
        "php/Logistic.php",
        "= $epoch->after",
        "= $number > 35 ? $weights : $epoch->after",
        "wine-unit",
    ),
)
