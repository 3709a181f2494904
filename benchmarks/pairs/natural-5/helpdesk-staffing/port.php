<?php

declare(strict_types=1);

const ALPHA = 0.25;
const BETA = 0.04;
const GAMMA = 0.2;
const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const PEAK_HOUR_SHARE = 0.13;
const HANDLE_SECONDS = 340;
const ANSWER_SECONDS = 20;
const TARGET = 0.8;

function serviceLevel(int $agents, float $load): float
{
    $term = 1.0;
    $served = 0.0;
    for ($k = 1; $k <= $agents; $k++) {
        $served += $term;
        $term *= $load / $k;
    }
    $queued = $term * $agents / ($agents - $load);
    $waitProbability = $queued / ($served + $queued);

    return 1 - $waitProbability * exp(-($agents - $load) * ANSWER_SECONDS / HANDLE_SECONDS);
}

function report(string $label, int|float $value): void
{
    echo $label, ' ', json_encode($value), "\n";
}

$calls = array_map('intval', file('daily_calls.txt', FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES));
[$firstWeek, $secondWeek] = array_chunk($calls, 7);

$level = array_sum($firstWeek) / 7;
$trend = (array_sum($secondWeek) - array_sum($firstWeek)) / 49;
$season = array_map(fn (int $count) => $count / $level, $firstWeek);
$errors = [];
foreach (array_slice($calls, 7, preserve_keys: true) as $day => $count) {
    $index = $season[$day % 7];
    $errors[] = abs($count - ($level + $trend) * $index) / $count;
    $previous = $level;
    $level = ALPHA * $count / $index + (1 - ALPHA) * ($level + $trend);
    $trend = BETA * ($level - $previous) + (1 - BETA) * $trend;
    $season[$day % 7] = GAMMA * $count / $level + (1 - GAMMA) * $index;
}

report('level', $level);
report('trend', $trend);
report('mape', array_sum($errors) / count($errors));
foreach (range(1, 7) as $ahead) {
    $weekday = (count($calls) + $ahead - 1) % 7;
    $forecast = ($level + $ahead * $trend) * $season[$weekday];
    $load = $forecast * PEAK_HOUR_SHARE * HANDLE_SECONDS / 3600;
    $agents = (int) $load + 1;
    while (serviceLevel($agents, $load) < TARGET) {
        $agents++;
    }
    $name = DAYS[$weekday];
    report("{$name}_calls", $forecast);
    report("{$name}_agents", $agents);
    report("{$name}_service_level", serviceLevel($agents, $load));
}
