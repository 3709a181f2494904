<?php

declare(strict_types=1);

// Sag and tension of an overhead power line in different weather.

const SPANS = [212.0, 265.0, 188.0, 301.0];
const DIAMETER = 0.0281;
const WEIGHT = 15.97;
const STIFFNESS = 3.47e7;
const EXPANSION = 1.89e-5;
const STRUNG_TENSION = 27500.0;
const STRUNG_CELSIUS = 15.0;
const WEATHER = [
    'cold' => ['celsius' => -20.0, 'ice' => 0.0, 'wind' => 0.0],
    'iced' => ['celsius' => -5.0, 'ice' => 0.0125, 'wind' => 14.0],
    'gale' => ['celsius' => 10.0, 'ice' => 0.0, 'wind' => 33.0],
    'hot' => ['celsius' => 85.0, 'ice' => 0.0, 'wind' => 0.6],
];

function ruling_span(array $spans): float
{
    $cubes = array_map(static fn (float $span): float => $span ** 3, $spans);

    return sqrt(array_sum($cubes) / array_sum($spans));
}

/** @return array{float, float} the load per metre and the swing angle */
function resultant_load(float $ice, float $wind): array
{
    $vertical = WEIGHT + 913 * 9.81 * M_PI * $ice * (DIAMETER + $ice);
    $sideways = 0.613 * $wind ** 2 * (DIAMETER + 2 * $ice);

    return [hypot($vertical, $sideways), atan2($sideways, $vertical)];
}

function arc_length(float $span, float $load, float $tension): float
{
    $catenary = $tension / $load;

    return 2 * $catenary * sinh($span / (2 * $catenary));
}

function midspan_sag(float $span, float $load, float $tension): float
{
    $catenary = $tension / $load;

    return $catenary * (cosh($span / (2 * $catenary)) - 1);
}

function bisect(callable $isTooLow, float $low, float $high): float
{
    for ($step = 0; $step < 60; $step++) {
        $middle = ($low + $high) / 2;
        if ($isTooLow($middle)) {
            $low = $middle;
        } else {
            $high = $middle;
        }
    }

    return ($low + $high) / 2;
}

function solve_tension(float $span, float $load, float $celsius): float
{
    $slack = arc_length($span, WEIGHT, STRUNG_TENSION) / (1 + STRUNG_TENSION / STIFFNESS);
    $slack *= 1 + EXPANSION * ($celsius - STRUNG_CELSIUS);

    return bisect(
        fn (float $tension): bool => arc_length($span, $load, $tension) > $slack * (1 + $tension / STIFFNESS),
        low: 2000.0,
        high: 140000.0,
    );
}

$ruling = ruling_span(SPANS);
printf("ruling span: %.9f\n", $ruling);

foreach (WEATHER as $name => ['celsius' => $celsius, 'ice' => $ice, 'wind' => $wind]) {
    [$load, $swing] = resultant_load($ice, $wind);
    $tension = solve_tension($ruling, $load, $celsius);
    $sag = midspan_sag(max(SPANS), $load, $tension);
    printf("%s load: %.9f\n", $name, $load);
    printf("%s tension kN: %.9f\n", $name, $tension / 1000);
    printf("%s sag: %.9f\n", $name, $sag);
    printf("%s clearance: %.9f\n", $name, 19.5 - $sag * cos($swing));
}
