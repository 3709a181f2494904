<?php
// Forecast next week's bread sales from weekday factors and a smoothed trend.
declare(strict_types=1);

const SPAN = 10;
const SERVICE_LEVEL = 0.9;

function mean(array $xs): float
{
    return array_sum($xs) / count($xs);
}

function stdev(array $xs): float
{
    $m = mean($xs);
    return sqrt(array_sum(array_map(fn ($x) => ($x - $m) ** 2, $xs)) / (count($xs) - 1));
}

function quantile(array $xs, float $q): float
{
    sort($xs);
    $pos = $q * (count($xs) - 1);
    $low = (int) floor($pos);
    return $xs[$low] + ($pos - $low) * ($xs[(int) ceil($pos)] - $xs[$low]);
}

function fillGaps(array $xs): array
{
    $known = array_keys(array_filter($xs, fn ($x) => $x !== null));
    for ($k = 1; $k < count($known); $k++) {
        [$from, $to] = [$known[$k - 1], $known[$k]];
        for ($i = $from + 1; $i < $to; $i++) {
            $xs[$i] = $xs[$from] + ($xs[$to] - $xs[$from]) * ($i - $from) / ($to - $from);
        }
    }
    return $xs;
}

function ewma(array $xs, int $span): array
{
    $keep = 1 - 2 / ($span + 1);
    $total = $weight = 0.0;
    $out = [];
    foreach ($xs as $x) {
        $total = $keep * $total + $x;
        $weight = $keep * $weight + 1;
        $out[] = $total / $weight;
    }
    return $out;
}

function trendSlope(array $ys): float
{
    $midX = (count($ys) - 1) / 2;
    $midY = mean($ys);
    $sxy = $sxx = 0.0;
    foreach ($ys as $x => $y) {
        $sxy += ($x - $midX) * ($y - $midY);
        $sxx += ($x - $midX) ** 2;
    }
    return $sxy / $sxx;
}

function report(string $label, int|float $value): void
{
    echo $label, ' ', var_export($value, true), PHP_EOL;
}

$loaves = $weekday = [];
foreach (array_slice(file(__DIR__ . '/sales.csv', FILE_IGNORE_NEW_LINES), 1) as $line) {
    [$date, $sold] = str_getcsv($line);
    $weekday[] = (int) (new DateTimeImmutable($date))->format('N') - 1;
    $loaves[] = $sold === '' ? null : (float) $sold;
}
$loaves = fillGaps($loaves);
$n = count($loaves);

$ratios = array_fill(0, 7, []);
for ($i = 3; $i < $n - 3; $i++) {
    $ratios[$weekday[$i]][] = $loaves[$i] / mean(array_slice($loaves, $i - 3, 7));
}
$factors = array_map(mean(...), $ratios);
$scale = mean($factors);
$factors = array_map(fn ($f) => $f / $scale, $factors);

$adjusted = array_map(fn ($sold, $day) => $sold / $factors[$day], $loaves, $weekday);
$level = ewma($adjusted, SPAN);
$slope = trendSlope($adjusted);

$errors = $relative = [];
for ($i = 1; $i < $n; $i++) {
    $error = $loaves[$i] - ($level[$i - 1] + $slope) * $factors[$weekday[$i]];
    $errors[] = $error;
    $relative[] = abs($error) / $loaves[$i];
}
$buffer = quantile($errors, SERVICE_LEVEL);

foreach ($factors as $day => $factor) {
    report("factor_$day", $factor);
}
report('level', end($level));
report('daily_growth', $slope);
report('error_sd', stdev($errors));
report('mape', 100 * mean($relative));
report('buffer', $buffer);
foreach (range(1, 7) as $ahead) {
    $forecast = (end($level) + $ahead * $slope) * $factors[(end($weekday) + $ahead) % 7];
    report("forecast_$ahead", $forecast);
    report("bake_$ahead", (int) ceil($forecast + $buffer));
}
