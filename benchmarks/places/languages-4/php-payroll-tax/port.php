<?php

const STAFF = [
    'ada' => [2850, [8, 8, 9, 10, 8, 4, 0], 5],
    'ben' => [1725, [6, 6, 0, 7, 6, 0, 5], 0],
    'cleo' => [4410, [10, 11, 10, 9, 10, 0, 3], 8],
    'dev' => [1990, [8, 8, 8, 8, 8, 0, 0], 3],
    'eli' => [1425, [4, 0, 4, 0, 5, 0, 0], 2],
];
const BANDS = [24000 => 0, 90000 => 20, 180000 => 40, PHP_INT_MAX => 45];

function grossPay(int $rate, array $hours): int
{
    $sunday = array_pop($hours);
    $regular = array_sum($hours);
    $overtime = max(0, $regular - 40);
    return $rate * $regular + intdiv($rate * $overtime, 2) + 2 * $rate * $sunday;
}

function incomeTax(int $amount): int
{
    $tax = $lower = 0;
    foreach (BANDS as $upper => $percent) {
        if ($amount <= $lower) {
            break;
        }
        $tax += intdiv((min($amount, $upper) - $lower) * $percent, 100);
        $lower = $upper;
    }
    return $tax;
}

function payslip(int $rate, array $hours, int $pensionPercent): array
{
    $gross = grossPay($rate, $hours);
    $pension = (int) round($gross * $pensionPercent / 100, 0, PHP_ROUND_HALF_EVEN);
    $tax = incomeTax($gross - $pension);
    $net = $gross - $pension - $tax;
    return compact('gross', 'pension', 'tax', 'net');
}

$slips = array_map(fn(array $terms) => payslip(...$terms), STAFF);
foreach ($slips as $name => $slip) {
    foreach ($slip as $key => $cents) {
        echo "$name $key: $cents\n";
    }
}
$share = array_sum(array_column($slips, 'tax')) / array_sum(array_column($slips, 'gross'));
printf("tax share: %.17g\n", $share);
