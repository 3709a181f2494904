<?php
declare(strict_types=1);

final class Ingredient
{
    public function __construct(
        public readonly float $grams,
        public readonly float $fat = 0.0,
        public readonly float $msnf = 0.0,
        public readonly float $sugar = 0.0,
        public readonly float $pac = 0.0,
        public readonly float $pod = 0.0,
    ) {}
}

const SUCROSE_CURVE = [[0, 0.0], [15, 0.90], [30, 1.86], [45, 3.01], [60, 4.33], [90, 7.2], [130, 10.6], [180, 13.7]];

function analyse(Ingredient ...$recipe): array
{
    $batch = array_sum(array_column($recipe, 'grams'));
    $mix = array_fill_keys(['fat', 'msnf', 'sugar', 'pac', 'pod'], 0.0);
    foreach ($recipe as $item) {
        $percent = 100 * $item->grams / $batch;
        $lactose = 0.545 * $item->msnf;
        foreach (['fat', 'msnf', 'sugar'] as $solid) {
            $mix[$solid] += $percent * $item->$solid;
        }
        $mix['pac'] += $percent * ($item->sugar * $item->pac + $lactose);
        $mix['pod'] += $percent * ($item->sugar * $item->pod + 0.16 * $lactose);
    }
    return $mix + ['water' => 100 - $mix['fat'] - $mix['msnf'] - $mix['sugar']];
}

function freezingDepression(array $mix, float $frozen = 0.0): float
{
    $liquid = $mix['water'] * (1 - $frozen);
    $strength = 100 * $mix['pac'] / $liquid;
    for ($k = 1; $k < count(SUCROSE_CURVE); $k++) {
        [$x0, $y0] = SUCROSE_CURVE[$k - 1];
        [$x1, $y1] = SUCROSE_CURVE[$k];
        if ($x1 >= $strength) {
            break;
        }
    }
    $fromSalts = 2.37 * $mix['msnf'] / $liquid;
    return $y0 + ($y1 - $y0) * ($strength - $x0) / ($x1 - $x0) + $fromSalts;
}

function iceFraction(array $mix, float $celsius): float
{
    [$lo, $hi] = [0.0, 0.99];
    for ($step = 0; $step < 50; $step++) {
        $mid = ($lo + $hi) / 2;
        [$lo, $hi] = freezingDepression($mix, $mid) < -$celsius ? [$mid, $hi] : [$lo, $mid];
    }
    return $lo;
}

function coolingLoad(float $water, float $celsius, float $ice): float
{
    $specificHeat = (4.18 * $water + 1.6 * (100 - $water)) / 100;
    $latent = 334 * $ice * $water / 100;
    return $specificHeat * (4 - $celsius) + $latent;
}

$mix = analyse(
    new Ingredient(585, fat: 0.036, msnf: 0.090),
    new Ingredient(172, fat: 0.350, msnf: 0.058),
    new Ingredient(42, fat: 0.010, msnf: 0.960),
    new Ingredient(128, sugar: 1.00, pac: 1.0, pod: 1.00),
    new Ingredient(37, sugar: 0.92, pac: 1.9, pod: 0.72),
    new Ingredient(24, sugar: 0.78, pac: 0.8, pod: 0.45),
);
$report = $mix + ['freezing_point' => -freezingDepression($mix)];
foreach ([5, 9, 13, 18] as $cold) {
    $ice = iceFraction($mix, -$cold);
    $report["ice_$cold"] = $ice;
    $report["heat_$cold"] = coolingLoad($mix['water'], -$cold, $ice);
    $report["firmness_$cold"] = log10(1 + 40 * $ice ** 3 / (1 + $mix['fat'] / 25));
}
foreach ($report as $label => $value) {
    printf("%s %.10f\n", $label, $value);
}
