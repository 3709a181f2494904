<?php
declare(strict_types=1);

// Each layer has a thickness, a conductivity, a heat capacity and a cell count.
const LAYERS = [[0.10, 0.77, 1.4e6, 3], [0.06, 0.04, 4.5e4, 2], [0.12, 0.51, 1.1e6, 3]];
const INDOOR = 20.0;
const DT = 3600.0;

function outdoor(int $hour): float
{
    return 4 + 7 * sin(2 * M_PI * ($hour - 9) / 24);
}

function advance(array $temps, array $inertia, array $links, float $outside): array
{
    $last = array_key_last($temps);
    $diag = $rhs = [];
    foreach ($temps as $i => $temp) {
        $diag[] = $inertia[$i] + $links[$i] + $links[$i + 1];
        $rhs[] = $inertia[$i] * $temp;
    }
    $rhs[0] += $links[0] * $outside;
    $rhs[$last] += end($links) * INDOOR;

    for ($i = 1; $i <= $last; $i++) {
        $factor = $links[$i] / $diag[$i - 1];
        $diag[$i] -= $factor * $links[$i];
        $rhs[$i] += $factor * $rhs[$i - 1];
    }
    $temps[$last] = $rhs[$last] / $diag[$last];
    for ($i = $last - 1; $i >= 0; $i--) {
        $temps[$i] = ($rhs[$i] + $links[$i + 1] * $temps[$i + 1]) / $diag[$i];
    }
    return $temps;
}

$halves = $inertia = [];
foreach (LAYERS as [$thickness, $conductivity, $capacity, $cells]) {
    $dx = $thickness / $cells;
    array_push($halves, ...array_fill(0, $cells, $dx / (2 * $conductivity)));
    array_push($inertia, ...array_fill(0, $cells, $dx * $capacity / DT));
}
$links = array_map(fn($a, $b) => 1 / ($a + $b), [0.04, ...$halves], [...$halves, 0.13]);

$temps = array_map(fn($i) => 5.0 + 2.0 * $i, array_keys($inertia));
$losses = [];
foreach (range(1, 24) as $hour) {
    $temps = advance($temps, $inertia, $links, outdoor($hour));
    $losses[] = end($links) * (INDOOR - end($temps));
}

$uValue = 1 / array_sum(array_map(fn($g) => 1 / $g, $links));
$energy = array_sum($losses) * DT / 3.6e6;
$evening = array_sum(array_slice($losses, 17, 5)) / 5;
$peak = max($losses);

foreach ($temps as $i => $temp) {
    printf("cell %d %.8f\n", $i, $temp);
}
printf("u value %.8f\n", $uValue);
printf("energy %.8f\n", $energy);
printf("evening loss %.8f\n", $evening);
printf("peak loss %.8f\n", $peak);
