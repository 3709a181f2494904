<?php
// Chain-ladder claims reserves with a tail factor and discounted run-off.

declare(strict_types=1);

const TAIL = 1.012;
const DISCOUNT = 0.035;

function report(string $label, float $value): void
{
    echo $label, ' ', var_export($value, true), PHP_EOL;
}

function standardDeviation(array $values): float
{
    $mean = array_sum($values) / count($values);
    $squares = array_map(fn ($v) => ($v - $mean) ** 2, $values);

    return sqrt(array_sum($squares) / (count($values) - 1));
}

$triangle = [];
foreach (array_slice(file(__DIR__ . '/payments.csv', FILE_IGNORE_NEW_LINES), 1) as $line) {
    [$year, $lag, $paid] = sscanf($line, '%d,%d,%f');
    $triangle[$year][$lag] = ($triangle[$year][$lag - 1] ?? 0.0) + $paid;
}
$lastLag = max(array_map('count', $triangle));
$valuationYear = max(array_keys($triangle));

$factors = [];
for ($lag = 1; $lag < $lastLag; $lag++) {
    $known = array_filter($triangle, fn ($row) => isset($row[$lag + 1]));
    $factors[$lag] = array_sum(array_column($known, $lag + 1)) / array_sum(array_column($known, $lag));
    report("factor_$lag", $factors[$lag]);
    if (count($known) > 2) {
        report("link_sd_$lag", standardDeviation(array_map(fn ($row) => $row[$lag + 1] / $row[$lag], $known)));
    }
}
$factors[$lastLag] = TAIL;

$totalReserve = 0.0;
$cashFlows = [];
foreach ($triangle as $year => $row) {
    $latest = $cumulative = end($row);
    for ($lag = array_key_last($row); $lag <= $lastLag; $lag++) {
        $next = $cumulative * $factors[$lag];
        $ahead = $year + $lag - $valuationYear;
        $cashFlows[$ahead] = ($cashFlows[$ahead] ?? 0.0) + ($next - $cumulative);
        $cumulative = $next;
    }
    $reserve = $cumulative - $latest;
    $totalReserve += $reserve;
    report("reserve_$year", $reserve);
}

$discounted = $weightedTime = 0.0;
foreach ($cashFlows as $ahead => $amount) {
    $timing = $ahead - 0.5;
    $present = $amount / (1 + DISCOUNT) ** $timing;
    $discounted += $present;
    $weightedTime += $timing * $present;
}

report('total_reserve', $totalReserve);
report('next_year_cash', $cashFlows[1]);
report('discounted_reserve', $discounted);
report('duration_years', $weightedTime / $discounted);
