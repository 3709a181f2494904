<?php
declare(strict_types=1);

const METALS = [
    'steel' => ['yield' => 235.0, 'tensile' => 410.0, 'modulus' => 207000.0, 'density' => 7.85],
    'stainless' => ['yield' => 290.0, 'tensile' => 620.0, 'modulus' => 193000.0, 'density' => 7.93],
    'aluminium' => ['yield' => 193.0, 'tensile' => 228.0, 'modulus' => 70300.0, 'density' => 2.68],
];
const DIES = [6, 10, 12, 16, 20, 25, 32];
const PARTS = [
    'bracket' => ['steel', 3.0, 80.0, [45.0, 120.0, 30.0], [[90, 3.0], [60, 4.5]]],
    'tray' => ['aluminium', 1.5, 410.0, [22.0, 260.0, 22.0], [[90, 2.0], [90, 2.0]]],
    'clip' => ['stainless', 0.8, 25.0, [14.0, 31.0, 18.0, 9.0], [[135, 1.2], [45, 6.0], [110, 0.6]]],
    'guard' => ['steel', 2.0, 650.0, [150.0, 95.0, 60.0], [[30, 12.0], [75, 8.0]]],
];

function bendDeduction(float $angle, float $radius, float $thickness): float
{
    $kFactor = min(0.5, (0.65 + 0.5 * log10($radius / $thickness)) / 2);
    $allowance = deg2rad($angle) * ($radius + $kFactor * $thickness);
    $setback = ($radius + $thickness) * tan(deg2rad(min($angle, 90)) / 2);
    return 2 * $setback - $allowance;
}

function springback(float $angle, float $radius, float $thickness, array $metal): float
{
    $x = $radius * $metal['yield'] / ($metal['modulus'] * $thickness);
    return $angle / (4 * $x ** 3 - 3 * $x + 1) - $angle;
}

function pressForce(float $thickness, float $width, array $metal): float
{
    $die = min(array_filter(DIES, fn(int $opening) => $opening >= 8 * $thickness));
    return 1.33 * $metal['tensile'] * $width * $thickness ** 2 / $die / 1000;
}

function blanksPerSheet(float $length, float $width): int
{
    $along = (int) floor(2500 / ($length + 4));
    $across = (int) floor(1250 / ($width + 4));
    return $along * $across;
}

$kitMass = 0.0;
foreach (PARTS as $name => [$metalName, $thickness, $width, $flanges, $bends]) {
    $metal = METALS[$metalName];
    $flat = array_sum($flanges);
    $overbends = [];
    foreach ($bends as [$angle, $radius]) {
        $flat -= bendDeduction($angle, $radius, $thickness);
        $overbends[] = springback($angle, $radius, $thickness, $metal);
    }
    $kitMass += $flat * $width * $thickness * $metal['density'] / 1e6;
    printf("%s_flat %.9f\n", $name, $flat);
    printf("%s_overbend %.12f\n", $name, max($overbends));
    printf("%s_force %.10f\n", $name, pressForce($thickness, $width, $metal));
    printf("%s_blanks %d\n", $name, blanksPerSheet($flat, $width));
}
printf("kit_mass %.10f\n", $kitMass);
