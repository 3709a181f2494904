<?php

const GAMES = [
    ['ana', 'bo', 1.0], ['cy', 'dee', 0.5], ['bo', 'cy', 0.0], ['dee', 'ana', 1.0],
    ['ana', 'cy', 0.5], ['bo', 'dee', 1.0], ['cy', 'ana', 1.0], ['dee', 'bo', 0.0],
    ['bo', 'ana', 0.5], ['dee', 'cy', 1.0],
];

function expected(float $own, float $other): float
{
    return 1 / (1 + 10 ** (($other - $own) / 400));
}

$ratings = ['ana' => 1612.5, 'bo' => 1488.0, 'cy' => 1555.25, 'dee' => 1430.75];
$played = array_fill_keys(array_keys($ratings), 0);
$surprise = 0.0;
foreach (GAMES as [$white, $black, $score]) {
    $gap = $score - expected($ratings[$white] + 25, $ratings[$black]);
    foreach ([$white => 1, $black => -1] as $name => $sign) {
        $factor = $played[$name] < 3 ? 40 : 20;
        $ratings[$name] += $sign * $factor * $gap;
        $played[$name]++;
    }
    $surprise += $gap * $gap;
}
arsort($ratings);
foreach ($ratings as $name => $rating) {
    printf("%s %.9f\n", $name, $rating);
}
printf("brier %.9f\n", $surprise / count(GAMES));
