<?php
declare(strict_types=1);

const PAID = [
    2018 => [3571.0, 2844.0, 1502.0, 811.0, 402.0, 133.0],
    2019 => [3920.0, 3315.0, 1488.0, 960.0, 371.0],
    2020 => [3344.0, 2490.0, 1611.0, 702.0],
    2021 => [4410.0, 3702.0, 1830.0],
    2022 => [4785.0, 3651.0],
    2023 => [5120.0],
];
const PREMIUM = [2018 => 12400, 2019 => 13150, 2020 => 12020, 2021 => 14800, 2022 => 15930, 2023 => 17210];
const TAIL = 1.012;
const LOSS_RATIO = 0.74;

function cumulate(array $payments): array
{
    $running = 0.0;
    foreach ($payments as $i => $amount) {
        $payments[$i] = $running += $amount;
    }
    return $payments;
}

/** @return array{float, float} the development factor and its sigma */
function linkRatio(array $triangle, int $age): array
{
    $rows = array_filter($triangle, fn(array $row) => count($row) > $age + 1);
    $before = array_column($rows, $age);
    $after = array_column($rows, $age + 1);
    $factor = array_sum($after) / array_sum($before);
    if (count($rows) < 2) {
        return [$factor, 0.0];
    }
    $terms = array_map(fn($from, $to) => $from * ($to / $from - $factor) ** 2, $before, $after);
    return [$factor, sqrt(array_sum($terms) / (count($rows) - 1))];
}

function toUltimate(array $factors, int $age): float
{
    return array_product(array_slice($factors, $age)) * TAIL;
}

$triangle = array_map(cumulate(...), PAID);
$factors = [];
foreach (range(0, 4) as $age) {
    [$factors[$age], $sigma] = linkRatio($triangle, $age);
    printf("factor_%d %.10f\n", $age, $factors[$age]);
    if ($sigma > 0) {
        printf("sigma_%d %.10f\n", $age, $sigma);
    }
}

$totals = array_fill_keys(['ladder', 'blended', 'premium', 'paid'], 0.0);
foreach ($triangle as $year => $row) {
    $latest = end($row);
    $development = toUltimate($factors, array_key_last($row));
    $ladder = $latest * ($development - 1);
    $unpaid = 1 - 1 / $development;
    $prior = PREMIUM[$year] * LOSS_RATIO * $unpaid;
    $totals['ladder'] += $ladder;
    $totals['blended'] += (1 - $unpaid) * $ladder + $unpaid * $prior;
    $totals['premium'] += PREMIUM[$year] / $development;
    $totals['paid'] += $latest;
    printf("ladder_%d %.8f\n", $year, $ladder);
    printf("prior_%d %.8f\n", $year, $prior);
}
printf("ladder_total %.8f\n", $totals['ladder']);
printf("benktander_total %.8f\n", $totals['blended']);
printf("cape_cod_ratio %.10f\n", $totals['paid'] / $totals['premium']);
