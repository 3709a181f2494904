<?php
// Chances in a tennis match from each player's record on serve.

const PLAYERS = [
    'ruiz' => [0.64, 0.74, 0.91, 0.57],
    'novak' => [0.58, 0.81, 0.87, 0.55],
    'haas' => [0.69, 0.66, 0.94, 0.51],
];
const MATCHES = [['ruiz', 'novak', 3], ['novak', 'haas', 2], ['haas', 'ruiz', 2]];

function servePoint(float $firstIn, float $firstWon, float $secondIn, float $secondWon): float
{
    return $firstIn * $firstWon + (1 - $firstIn) * $secondIn * $secondWon;
}

function hold(float $p): float
{
    $q = 1 - $p;
    $deuce = $p * $p / (1 - 2 * $p * $q);
    return $p ** 4 * (1 + 4 * $q + 10 * $q * $q) + 20 * ($p * $q) ** 3 * $deuce;
}

function tiebreak(float $serve, float $receive, int $won = 0, int $lost = 0): float
{
    static $memo = [];
    if ($won === 7 || $lost === 7) {
        return $won > $lost ? 1.0 : 0.0;
    }
    if ($won === 6 && $lost === 6) {
        $both = $serve * $receive;
        return $both / ($both + (1 - $serve) * (1 - $receive));
    }
    $p = intdiv($won + $lost + 1, 2) % 2 === 0 ? $serve : $receive;
    $key = "$serve|$receive|$won|$lost";
    return $memo[$key] ??= $p * tiebreak($serve, $receive, $won + 1, $lost)
        + (1 - $p) * tiebreak($serve, $receive, $won, $lost + 1);
}

function setChance(float $holds, float $breaks, float $decider, int $won = 0, int $lost = 0): float
{
    if ($won === 6 && $lost === 6) {
        return $decider;
    }
    if (max($won, $lost) >= 6 && abs($won - $lost) >= 2) {
        return $won > $lost ? 1.0 : 0.0;
    }
    $p = ($won + $lost) % 2 === 0 ? $holds : $breaks;
    $ahead = setChance($holds, $breaks, $decider, $won + 1, $lost);
    $behind = setChance($holds, $breaks, $decider, $won, $lost + 1);
    return $p * $ahead + (1 - $p) * $behind;
}

function binomial(int $n, int $k): int
{
    $ways = 1;
    for ($i = 1; $i <= $k; $i++) {
        $ways = intdiv($ways * ($n - $k + $i), $i);
    }
    return $ways;
}

function matchChance(float $set, int $needed): float
{
    return array_sum(array_map(
        fn (int $dropped) => binomial($needed - 1 + $dropped, $dropped) * $set ** $needed * (1 - $set) ** $dropped,
        range(0, $needed - 1),
    ));
}

$point = array_map(fn (array $record) => servePoint(...$record), PLAYERS);
foreach ($point as $name => $p) {
    printf("%s serve_point %.10f\n", $name, $p);
    printf("%s hold %.10f\n", $name, hold($p));
}
foreach (MATCHES as [$a, $b, $needed]) {
    $decider = tiebreak($point[$a], 1 - $point[$b]);
    $set = setChance(hold($point[$a]), 1 - hold($point[$b]), $decider);
    printf("%s_%s tiebreak %.10f\n", $a, $b, $decider);
    printf("%s_%s set %.10f\n", $a, $b, $set);
    printf("%s_%s match %.10f\n", $a, $b, matchChance($set, $needed));
}
