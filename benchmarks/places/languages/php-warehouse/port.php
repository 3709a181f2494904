<?php

const MOVES = [
    ['in', 'bolt', 40, 12], ['in', 'nut', 90, 5], ['out', 'bolt', 25, 20],
    ['in', 'bolt', 30, 15], ['out', 'nut', 35, 9], ['out', 'bolt', 32, 22],
    ['in', 'nut', 20, 7], ['out', 'nut', 84, 8], ['in', 'washer', 55, 3],
    ['out', 'washer', 18, 6],
];

$lots = [];
$profit = $missing = 0;
foreach (MOVES as [$kind, $name, $quantity, $price]) {
    $lots[$name] ??= [];
    if ($kind === 'in') {
        $lots[$name][] = ['count' => $quantity, 'cost' => $price];
        continue;
    }
    $queue = &$lots[$name];
    while ($quantity > 0 && $queue) {
        $taken = min($quantity, $queue[0]['count']);
        $profit += $taken * ($price - $queue[0]['cost']);
        $quantity -= $taken;
        $queue[0]['count'] -= $taken;
        if ($queue[0]['count'] === 0) {
            array_shift($queue);
        }
    }
    unset($queue);
    $missing += $quantity;
}
echo "profit $profit\n";
echo "missing $missing\n";
foreach ($lots as $name => $stock) {
    $worth = array_reduce($stock, fn($sum, $lot) => $sum + $lot['count'] * $lot['cost'], 0);
    echo "$name $worth\n";
}
