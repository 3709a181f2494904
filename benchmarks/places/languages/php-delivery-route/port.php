<?php

const STOPS = [
    [48.857, 2.352], [50.851, 4.352], [45.764, 4.836], [52.368, 4.904],
    [47.377, 8.542], [50.111, 8.682], [44.838, -0.579],
];

function distance(array $a, array $b): float
{
    [$latA, $latB] = [deg2rad($a[0]), deg2rad($b[0])];
    $north = sin(($latB - $latA) / 2);
    $east = sin(deg2rad($b[1] - $a[1]) / 2);
    $h = $north ** 2 + cos($latA) * cos($latB) * $east ** 2;
    return 2 * 6371.0 * asin(sqrt($h));
}

$here = STOPS[0];
$waiting = array_slice(STOPS, 1);
$legs = [];
while ($waiting) {
    $options = array_map(fn($stop) => distance($here, $stop), $waiting);
    $shortest = min($options);
    [$here] = array_splice($waiting, array_search($shortest, $options, true), 1);
    $legs[] = $shortest;
}
$legs[] = distance($here, STOPS[0]);
$cost = array_sum(array_map(fn($leg) => 18.5 + $leg * ($leg > 400 ? 0.42 : 0.55), $legs));
printf("total %.9f\n", array_sum($legs));
printf("longest %.9f\n", max($legs));
printf("home_leg %.9f\n", end($legs));
printf("cost %.9f\n", $cost);
