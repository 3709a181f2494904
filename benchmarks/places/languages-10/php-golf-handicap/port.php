<?php
// Golf handicaps from hole-by-hole cards.

const PAR = [4, 5, 3, 4, 4, 3, 5, 4, 4];
const STROKE_INDEX = [3, 7, 9, 1, 5, 8, 4, 2, 6];
const TEES = [
    'white' => ['rating' => 36.4, 'slope' => 131],
    'yellow' => ['rating' => 35.1, 'slope' => 124],
    'red' => ['rating' => 33.8, 'slope' => 116],
];
const START_INDEX = 17.3;
const ROUNDS = [
    ['yellow', [5, 6, 4, 8, 5, 3, 6, 6, 5]],
    ['white', [6, 7, 3, 6, 5, 7, 6, 5, 5]],
    ['red', [4, 5, 4, 5, 6, 3, 9, 5, 4]],
    ['yellow', [5, 5, 3, 5, 4, 4, 6, 9, 4]],
    ['white', [8, 6, 4, 5, 5, 4, 5, 6, 8]],
    ['red', [5, 6, 2, 5, 4, 4, 5, 5, 5]],
];

function courseHandicap(float $index, array $tee): float
{
    return $index / 2 * $tee['slope'] / 113 + $tee['rating'] - array_sum(PAR);
}

function strokesReceived(int $playing, int $hole): int
{
    $holes = count(PAR);
    $bonus = STROKE_INDEX[$hole] <= $playing % $holes ? 1 : 0;
    return intdiv($playing, $holes) + $bonus;
}

function scoreCard(array $scores, int $playing): array
{
    $card = ['adjusted' => 0, 'points' => 0];
    foreach ($scores as $hole => $score) {
        $ceiling = PAR[$hole] + strokesReceived($playing, $hole) + 2;
        $card['adjusted'] += min($score, $ceiling);
        $card['points'] += max(0, $ceiling - $score);
    }
    return $card;
}

function revise(float $index, array $differentials): float
{
    sort($differentials);
    $best = array_slice($differentials, 0, intdiv(count($differentials) + 1, 2));
    $target = 0.96 * array_sum($best) / count($best);
    return $index + 0.6 * ($target - $index);
}

$index = START_INDEX;
$differentials = [];
foreach (ROUNDS as $i => [$colour, $scores]) {
    $tee = TEES[$colour];
    $playing = (int) round(courseHandicap($index, $tee));
    ['adjusted' => $adjusted, 'points' => $points] = scoreCard($scores, $playing);
    $differential = 2 * ($adjusted - $tee['rating']) * 113 / $tee['slope'];
    $differentials[] = $differential;
    $index = revise($index, $differentials);
    $label = 'round_' . ($i + 1);
    printf("%s stableford %d\n", $label, $points);
    printf("%s differential %.9f\n", $label, $differential);
    printf("%s index %.9f\n", $label, $index);
}
foreach (TEES as $colour => $tee) {
    printf("%s course_handicap %.10f\n", $colour, courseHandicap($index, $tee));
}
