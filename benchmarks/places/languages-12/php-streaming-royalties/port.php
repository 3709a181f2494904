<?php
// Share a music service's revenue by total streams and listener by listener.

declare(strict_types=1);

const COHORTS = [
    ['fee' => 10.99, 'subscribers' => 5200, 'plays' => ['marlowe' => 140, 'neon_tide' => 35, 'quartet' => 4]],
    ['fee' => 5.99, 'subscribers' => 3100, 'plays' => ['neon_tide' => 410, 'rainsounds' => 95, 'marlowe' => 22]],
    ['fee' => 16.99, 'subscribers' => 1450, 'plays' => ['quartet' => 58, 'marlowe' => 61, 'rainsounds' => 730]],
    ['fee' => 10.99, 'subscribers' => 870, 'plays' => ['quartet' => 37, 'neon_tide' => 9]],
];
const ARTISTS = [
    'marlowe' => ['seconds' => 214, 'rate' => 0.22, 'advance' => 3100.0],
    'neon_tide' => ['seconds' => 178, 'rate' => 0.18, 'advance' => 5400.0],
    'quartet' => ['seconds' => 547, 'rate' => 0.5, 'advance' => 650.0],
    'rainsounds' => ['seconds' => 62, 'rate' => 0.85, 'advance' => 0.0],
];
const VAT = 0.2;
const RIGHTS_SHARE = 0.52;
const SUBSCRIBER_MINIMUM = 2.85;
const DISTRIBUTION_FEE = 0.09;

function rightsPool(float $fee, int $subscribers): float
{
    $net = $fee / (1 + VAT);
    return $subscribers * max($net * RIGHTS_SHARE, SUBSCRIBER_MINIMUM);
}

function playWeight(int $seconds): float
{
    if ($seconds < 120) {
        return 0.4;
    }
    $extraMinutes = intdiv(max($seconds - 180, 0), 60);
    return 1 + 0.2 * min($extraMinutes, 4);
}

function apportion(float $amount, array $plays): array
{
    $weighted = [];
    foreach ($plays as $artist => $count) {
        $weighted[$artist] = $count * playWeight(ARTISTS[$artist]['seconds']);
    }
    $total = array_sum($weighted);
    return array_map(static fn (float $weight): float => $amount * $weight / $total, $weighted);
}

function payable(float $gross, array $contract): float
{
    $earned = $gross * (1 - DISTRIBUTION_FEE) * $contract['rate'];
    $recouped = min($contract['advance'], 0.75 * $earned);
    return $earned - $recouped;
}

$streams = $byListener = array_fill_keys(array_keys(ARTISTS), 0);
$revenue = 0.0;
foreach (COHORTS as ['fee' => $fee, 'subscribers' => $subscribers, 'plays' => $plays]) {
    $amount = rightsPool($fee, $subscribers);
    $revenue += $amount;
    foreach (apportion($amount, $plays) as $artist => $share) {
        $byListener[$artist] += $share;
        $streams[$artist] += $plays[$artist] * $subscribers;
    }
}
$proRata = apportion($revenue, $streams);

printf("rights_pool %.7f\n", $revenue);
$moved = 0.0;
foreach (ARTISTS as $artist => $contract) {
    $gross = $byListener[$artist];
    $moved += abs($gross - $proRata[$artist]) / 2;
    printf("%s_pro_rata %.7f\n", $artist, $proRata[$artist]);
    printf("%s_by_listener %.7f\n", $artist, $gross);
    printf("%s_per_thousand %.10f\n", $artist, 1000 * $gross / $streams[$artist]);
    printf("%s_payable %.8f\n", $artist, payable($gross, $contract));
}
printf("percent_moved %.10f\n", 100 * $moved / $revenue);
