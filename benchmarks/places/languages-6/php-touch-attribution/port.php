<?php

declare(strict_types=1);

// Shares the value of each sale among the adverts that the buyer saw.

const JOURNEYS = [
    'display@26 social@12 search@3 email@0' => 184.0,
    'search@1' => 42.5,
    'video@41 display@30 search@9 search@2' => 310.0,
    'social@17 email@6' => 77.25,
    'video@22 social@15 display@8 social@4 search@0' => 129.9,
    'email@35 video@11 email@5 display@1' => 96.0,
];
const SPEND = ['display' => 88.0, 'email' => 21.0, 'search' => 140.0, 'social' => 64.0, 'video' => 95.0];
const WINDOW = 30;
const HALF_LIFE = 7;

/** @return list<array{channel: string, age: int}> */
function parseTouches(string $journey): array
{
    $path = [];
    foreach (explode(' ', $journey) as $part) {
        [$channel, $age] = explode('@', $part);
        if ((int) $age <= WINDOW) {
            $path[] = ['channel' => $channel, 'age' => (int) $age];
        }
    }

    return $path;
}

function timeDecay(array $path): array
{
    return array_map(fn (array $touch) => 2 ** (-$touch['age'] / HALF_LIFE), $path);
}

function positionBased(array $path): array
{
    $inner = count($path) - 2;
    if ($inner <= 0) {
        return array_fill(0, count($path), 1.0);
    }

    return [0.4, ...array_fill(0, $inner, 0.2 / $inner), 0.4];
}

function creditBy(callable $model): array
{
    $earned = array_fill_keys(array_keys(SPEND), 0.0);
    foreach (JOURNEYS as $journey => $value) {
        $path = parseTouches($journey);
        $weights = $model($path);
        $total = array_sum($weights);
        foreach ($path as $i => ['channel' => $channel]) {
            $earned[$channel] += $value * $weights[$i] / $total;
        }
    }

    return $earned;
}

function countAssists(): array
{
    $counts = array_fill_keys(array_keys(SPEND), 0);
    foreach (array_keys(JOURNEYS) as $journey) {
        $earlier = array_slice(parseTouches($journey), 0, -1);
        foreach (array_unique(array_column($earlier, 'channel')) as $channel) {
            $counts[$channel]++;
        }
    }

    return $counts;
}

$decayed = creditBy(timeDecay(...));
$placed = creditBy(positionBased(...));
$assists = countAssists();

foreach (SPEND as $channel => $cost) {
    $blended = 0.65 * $decayed[$channel] + 0.35 * $placed[$channel];
    printf("%s time decay: %.10f\n", $channel, $decayed[$channel]);
    printf("%s position: %.10f\n", $channel, $placed[$channel]);
    printf("%s return percent: %.10f\n", $channel, 100 * ($blended - $cost) / $cost);
    printf("%s assists: %d\n", $channel, $assists[$channel]);
}
