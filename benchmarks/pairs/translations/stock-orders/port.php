<?php

const PRICES = ['bolt' => 12, 'hinge' => 85, 'latch' => 140, 'screw' => 4];
const ORDERS = [
    [['bolt', 30], ['hinge', 4]],
    [['screw', 120], ['latch', 2]],
    [['hinge', 7], ['bolt', 15]],
    [['latch', 5], ['screw', 60], ['bolt', 10]],
    [['hinge', 2], ['screw', 50]],
];

function fill(array $stock, array $order): array
{
    $value = 0;
    $short = 0;
    foreach ($order as [$item, $wanted]) {
        $taken = min($wanted, $stock[$item]);
        $stock[$item] -= $taken;
        $value += $taken * PRICES[$item];
        $short += $wanted - $taken;
    }
    return [$value, $short];
}

$stock = ['bolt' => 50, 'hinge' => 12, 'latch' => 4, 'screw' => 200];
$revenue = 0;
foreach (ORDERS as $index => $order) {
    [$value, $short] = fill($stock, $order);
    $revenue += $value;
    $number = $index + 1;
    echo "order $number: value $value short $short\n";
}
echo "revenue $revenue\n";
