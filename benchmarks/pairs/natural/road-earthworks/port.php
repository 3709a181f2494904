<?php

// Cut, fill and haul quantities for a road on a crest curve, by average end areas.

declare(strict_types=1);

const WIDTH = 9.3;
const CUT_BATTER = 1.5;
const FILL_BATTER = 2.0;
const SHRINKAGE = 0.88;
const START_LEVEL = 84.35;
const GRADE_IN = 0.017;
const GRADE_OUT = 0.003;
const CURVE_START = 150.0;
const CURVE_LENGTH = 160.0;
const TRUCK_M3 = 11.5;

function formationLevel(float $chainage): float
{
    $along = min(max($chainage - CURVE_START, 0.0), CURVE_LENGTH);
    $beyond = max($chainage - CURVE_START - CURVE_LENGTH, 0.0);

    return START_LEVEL + GRADE_IN * $chainage
        + (GRADE_OUT - GRADE_IN) * ($along ** 2 / (2 * CURVE_LENGTH) + $beyond);
}

final class Section
{
    public readonly float $cut;
    public readonly float $fill;

    public function __construct(public readonly float $chainage, float $ground, float $slope)
    {
        $depth = $ground - formationLevel($chainage);
        $inCut = $depth > 0;
        $batter = $inCut ? CUT_BATTER : FILL_BATTER;
        $apex = abs($depth) + WIDTH / (2 * $batter);
        $area = $batter * $apex ** 2 / (1 - ($batter * $slope) ** 2) - WIDTH ** 2 / (4 * $batter);
        $this->cut = $inCut ? $area : 0.0;
        $this->fill = $inCut ? 0.0 : $area;
    }
}

$sections = array_map(
    fn (string $line) => new Section(...array_map('floatval', str_getcsv($line))),
    array_slice(file(__DIR__ . '/survey.csv', FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES), 1),
);

$report = [];
$totalCut = $totalFill = $mass = $haul = 0.0;
for ($i = 1; $i < count($sections); $i++) {
    [$from, $to] = [$sections[$i - 1], $sections[$i]];
    $length = $to->chainage - $from->chainage;
    $cut = $length * ($from->cut + $to->cut) / 2;
    $fill = $length * ($from->fill + $to->fill) / 2;
    $totalCut += $cut;
    $totalFill += $fill;
    $previous = $mass;
    $mass += $cut - $fill / SHRINKAGE;
    $haul += $length * (abs($previous) + abs($mass)) / 2;
    if ($i % 4 === 0) {
        $report[sprintf('level_%.0f', $to->chainage)] = formationLevel($to->chainage);
        $report[sprintf('mass_%.0f', $to->chainage)] = $mass;
    }
}

$haulKm = $haul / 1000;
$report += [
    'cut_m3' => $totalCut,
    'fill_m3' => $totalFill,
    'balance_m3' => $mass,
    'haul_m3_km' => $haulKm,
    'truck_loads' => (int) ceil(abs($mass) / TRUCK_M3),
    'cost' => 6.85 * $totalCut + 4.2 * $totalFill + 1.35 * $haulKm + 17.4 * max(-$mass, 0),
];
foreach ($report as $label => $value) {
    echo $label, ' ', var_export($value, true), PHP_EOL;
}
