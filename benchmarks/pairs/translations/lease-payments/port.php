<?php
// Monthly payments for equipment leases with a residual value.

const QUOTES = [
    ["printer", "845.50", 24, 0.089, 0.1],
    ["lathe", "12,480.00", 48, 0.064, 0.25],
    ["scanner", "619.99", 18, 0.095, 0.05],
    ["forklift", "27,315.75", 60, 0.058, 0.3],
];

function payment(float $price, int $months, float $annual, float $residual): float
{
    $rate = $annual / 12;
    $discount = (1 + $rate) ** -$months;
    $financed = $price - $price * $residual * $discount;
    return $financed * $rate / (1 - $discount);
}

$monthly = 0.0;
$charges = 0.0;
foreach (QUOTES as [$item, $quoted, $months, $annual, $residual]) {
    $price = (float) $quoted;
    $due = payment($price, $months, $annual, $residual);
    $monthly += $due;
    $charges += $due * $months - $price * (1 - $residual);
    printf("%s payment %.2f\n", $item, $due);
}
printf("monthly total %.2f\n", $monthly);
printf("finance charges %.2f\n", $charges);
