<?php
// Check the lashings of deck cargo against sliding and tipping.

declare(strict_types=1);

const GRAVITY = 9.81;
const SAFETY_FACTOR = 1.35;
const SHIP = ['length' => 142.0, 'speed' => 16.5, 'beam' => 22.4, 'gm' => 2.35];
const STATIONS = [[0.1, 7.1], [0.3, 6.8], [0.5, 6.7], [0.7, 6.9], [0.9, 7.4]];
const ROLL_FACTORS = [[7.0, 1.56], [9.0, 1.27], [11.0, 1.11], [13.0, 1.0]];
const CARGO = [
    'transformer' => [
        'mass' => 62.0, 'position' => 0.64, 'size' => [6.0, 4.0, 4.4], 'friction' => 0.3,
        'lashings' => [[125, 40, 20], [125, 48, -15], [90, 66, 30], [90, 35, 5]],
    ],
    'excavator' => [
        'mass' => 28.5, 'position' => 0.22, 'size' => [9.1, 3.1, 3.2], 'friction' => 0.25,
        'lashings' => [[100, 30, 35], [100, 52, -25], [70, 44, 10]],
    ],
    'boiler' => [
        'mass' => 41.0, 'position' => 0.93, 'size' => [7.4, 3.3, 1.8], 'friction' => 0.1,
        'lashings' => [[140, 25, -10], [110, 38, 40], [110, 63, 0]],
    ],
];

function interpolate(array $table, float $x): float
{
    [$x0, $y0] = array_shift($table);
    if ($x <= $x0) {
        return $y0;
    }
    foreach ($table as [$x1, $y1]) {
        if ($x <= $x1) {
            return $y0 + ($y1 - $y0) * ($x - $x0) / ($x1 - $x0);
        }
        [$x0, $y0] = [$x1, $y1];
    }
    return $y0;
}

function transverseAcceleration(float $position): float
{
    ['length' => $length, 'speed' => $speed] = SHIP;
    $sizeFactor = 0.345 * $speed / sqrt($length) + (58.62 * $length - 1034.5) / $length ** 2;
    $rollFactor = interpolate(ROLL_FACTORS, SHIP['beam'] / SHIP['gm']);
    return interpolate(STATIONS, $position) * $sizeFactor * $rollFactor;
}

function restraint(array $lashings, float $friction, float $width, float $height): array
{
    $sliding = $tipping = 0.0;
    foreach ($lashings as [$load, $vertical, $horizontal]) {
        $strength = $load / SAFETY_FACTOR;
        $across = cos(deg2rad($vertical)) * cos(deg2rad($horizontal));
        $down = sin(deg2rad($vertical));
        if ($vertical <= 60) {
            $sliding += $strength * ($across + $friction * $down);
        }
        $tipping += 0.9 * $strength * (0.6 * $height * $across + $width * $down);
    }
    return [$sliding, $tipping];
}

function assess(float $mass, float $position, array $size, float $friction, array $lashings): array
{
    [$length, $width, $height] = $size;
    $weight = $mass * GRAVITY;
    $wind = $length * $height;
    $spray = $length * min($height, 2.0);
    $force = $mass * transverseAcceleration($position) + $wind + $spray;
    [$sliding, $tipping] = restraint($lashings, $friction, $width, $height);
    return [
        'force' => $force,
        'sliding_margin' => ($friction * $weight + $sliding) / $force,
        'tipping_margin' => ($weight * $width / 2 + $tipping) / ($force * 0.45 * $height),
        'equivalent_heel' => rad2deg(atan2($force, $weight)),
    ];
}

$lowest = INF;
foreach (CARGO as $name => $item) {
    $results = assess(...$item);
    $lowest = min($lowest, $results['sliding_margin'], $results['tipping_margin']);
    foreach ($results as $label => $value) {
        printf("%s_%s %.10f\n", $name, $label, $value);
    }
}
printf("lowest_margin %.10f\n", $lowest);
