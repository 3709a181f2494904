<?php
const CELLS = 9;
const ALPHA = 0.21;
const LEAK = 0.013;
const AMBIENT = 18.5;
$lost = 0.0;

function step($temps) {
    static $lost = 0.0;
    $result = [];
    $shed = 0.0;
    for ($i = 0; $i < CELLS; $i++) {
        $left = $temps[max($i - 1, 0)];
        $right = $temps[min($i + 1, CELLS - 1)];
        $leak = LEAK * ($temps[$i] - AMBIENT);
        $shed += $leak;
        $result[] = $temps[$i] + ALPHA * ($left - 2 * $temps[$i] + $right) - $leak;
    }
    $lost += $shed;
    return $result;
}

$temps = [20.3, 24.1, 61.7, 140.2, 212.9, 133.4, 58.6, 27.8, 21.2];
for ($n = 1; $n <= 60; $n++) {
    $temps = step($temps);
    if ($n % 10 === 0) {
        $mean = array_sum($temps) / CELLS;
        echo "step $n centre " . json_encode($temps[4]) . " end " . json_encode($temps[0]) . " mean " . json_encode($mean) . "\n";
    }
}
echo "efficiency " . json_encode(0.92 * array_sum($temps) / (array_sum($temps) + $lost)) . "\n";
