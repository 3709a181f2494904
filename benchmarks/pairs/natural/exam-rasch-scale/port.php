<?php
// Rasch difficulties for a short exam by joint maximum likelihood.

declare(strict_types=1);

const SWEEPS = 40;

function chance(float $ability, float $difficulty): float
{
    return 1 / (1 + exp($difficulty - $ability));
}

function mean(array $values): float
{
    return array_sum($values) / count($values);
}

function information(array $probs): float
{
    return array_sum(array_map(fn($p) => $p * (1 - $p), $probs));
}

function report(string $label, int|float $value): void
{
    echo $label, ' ', var_export($value, true), PHP_EOL;
}

$answers = [];
$abilities = [];
foreach (file(__DIR__ . '/answers.txt', FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES) as $line) {
    $row = array_map('intval', str_split($line));
    $right = array_sum($row);
    $wrong = count($row) - $right;
    // Zero and perfect scores have no finite estimate.
    if ($right === 0 || $wrong === 0) {
        continue;
    }
    $answers[] = $row;
    $abilities[] = log($right / $wrong);
}

$itemCount = count($answers[0]);
$difficulties = array_fill(0, $itemCount, 0.0);
for ($sweep = 0; $sweep < SWEEPS; $sweep++) {
    foreach ($difficulties as $j => $difficulty) {
        $probs = array_map(fn($a) => chance($a, $difficulty), $abilities);
        $difficulties[$j] += (array_sum($probs) - array_sum(array_column($answers, $j))) / information($probs);
    }
    $centre = mean($difficulties);
    $difficulties = array_map(fn($d) => $d - $centre, $difficulties);
    foreach ($abilities as $i => $ability) {
        $probs = array_map(fn($d) => chance($ability, $d), $difficulties);
        $abilities[$i] += (array_sum($answers[$i]) - array_sum($probs)) / information($probs);
    }
}

$correction = ($itemCount - 1) / $itemCount;
foreach ($difficulties as $j => $difficulty) {
    $probs = array_map(fn($a) => chance($a, $difficulty), $abilities);
    $information = information($probs);
    $misfit = array_sum(array_map(fn($x, $p) => ($x - $p) ** 2, array_column($answers, $j), $probs));
    $item = 'item' . ($j + 1);
    report("{$item}_difficulty", $difficulty * $correction);
    report("{$item}_se", 1 / sqrt($information));
    report("{$item}_infit", $misfit / $information);
}

$average = mean($abilities);
$squares = array_sum(array_map(fn($a) => ($a - $average) ** 2, $abilities));
report('pupils', count($answers));
report('ability_mean', $average);
report('ability_sd', sqrt($squares / (count($abilities) - 1)));
