<?php

declare(strict_types=1);

const PERIOD = 7;
const BETA = 0.08;
const GAMMA = 0.2;
const DAMPING = 0.95;
const SERVICE_Z = 1.645;

function mean(array $values): float
{
    return array_sum($values) / count($values);
}

function smooth(array $series, float $alpha): array
{
    $firstWeek = array_slice($series, 0, PERIOD);
    $level = mean($firstWeek);
    $trend = (mean(array_slice($series, PERIOD, PERIOD)) - $level) / PERIOD;
    $season = array_map(fn ($x) => $x / $level, $firstWeek);
    $errors = [];
    foreach (array_slice($series, PERIOD, null, true) as $t => $actual) {
        $slot = $t % PERIOD;
        $base = $level + DAMPING * $trend;
        $errors[$t] = $actual - $base * $season[$slot];
        $previous = $level;
        $level = $alpha * $actual / $season[$slot] + (1 - $alpha) * $base;
        $trend = BETA * ($level - $previous) + (1 - BETA) * DAMPING * $trend;
        $season[$slot] = GAMMA * $actual / $level + (1 - GAMMA) * $season[$slot];
    }
    $rmse = sqrt(mean(array_map(fn ($e) => $e ** 2, $errors)));

    return compact('alpha', 'level', 'trend', 'season', 'errors', 'rmse');
}

function report(string $label, int|float $value): void
{
    echo $label, ' ', json_encode($value), PHP_EOL;
}

$orders = array_map('floatval', preg_split('/\s+/', trim(file_get_contents('orders.txt'))));
$fits = array_map(fn ($alpha) => smooth($orders, $alpha), [0.1, 0.2, 0.35, 0.5, 0.7]);
usort($fits, fn ($a, $b) => $a['rmse'] <=> $b['rmse']);
$best = $fits[0];

$relative = [];
foreach ($best['errors'] as $t => $error) {
    $relative[] = abs($error) / $orders[$t];
}
foreach (['alpha', 'level', 'trend', 'rmse'] as $key) {
    report($key, $best[$key]);
}
report('mape', 100 * mean($relative));

$week = 0.0;
$reach = 0.0;
for ($h = 1; $h <= PERIOD; $h++) {
    $reach += DAMPING ** $h;
    $factor = $best['season'][(count($orders) + $h - 1) % PERIOD];
    $forecast = ($best['level'] + $reach * $best['trend']) * $factor;
    $week += $forecast;
    report("day_$h", $forecast);
}

$safety = SERVICE_Z * $best['rmse'] * sqrt(PERIOD);
report('week_total', $week);
report('safety_stock', $safety);
report('order_up_to', (int) ceil($week + $safety));
