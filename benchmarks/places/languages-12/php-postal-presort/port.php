<?php
// Presort a magazine's mailing into bundles and work out the postage.

declare(strict_types=1);

const MAILING = <<<'TEXT'
    02134-C01:46 02134-C07:9 02134-R02:8 02139-C03:10 02139-C04:6 02141-C02:7 02144-C11:5
    10025-C14:83 10025-C15:4 10027-C02:9 10027-C09:6 10031-C05:3 10463-C01:8 10467-C06:9
    60614-C21:25 60614-C22:7 60618-R01:9 60622-C08:4 60201-C03:6 94110-C12:51 94117-C04:2
    TEXT;
const LEVELS = [
    'route' => ['width' => 9, 'minimum' => 10, 'rate' => 218],
    'town' => ['width' => 5, 'minimum' => 15, 'rate' => 305],
    'centre' => ['width' => 3, 'minimum' => 12, 'rate' => 392],
    'mixed' => ['width' => 0, 'minimum' => 1, 'rate' => 476],
];
const BUNDLE_MAX = 25;
const COPY_GRAMS = 185;
const SACK_GRAMS = 12000;

function parseMailing(string $text): array
{
    preg_match_all('/(\S+):(\d+)/', $text, $matches);
    return array_combine($matches[1], array_map('intval', $matches[2]));
}

function takeGroups(array &$pending, int $width, int $minimum): array
{
    $groups = [];
    foreach ($pending as $address => $copies) {
        $groups[substr($address, 0, $width)][$address] = $copies;
    }
    $taken = [];
    foreach ($groups as $prefix => $members) {
        if (array_sum($members) >= $minimum) {
            $taken[$prefix] = array_sum($members);
            $pending = array_diff_key($pending, $members);
        }
    }
    return $taken;
}

function bundleSizes(int $copies): array
{
    $count = (int) ceil($copies / BUNDLE_MAX);
    $sizes = array_fill(0, $count, intdiv($copies, $count));
    for ($i = 0; $i < $copies % $count; $i++) {
        $sizes[$i]++;
    }
    return $sizes;
}

function fillSacks(array $bundles): array
{
    rsort($bundles);
    $sacks = [];
    foreach ($bundles as $copies) {
        $grams = $copies * COPY_GRAMS + 30;
        foreach ($sacks as $i => $load) {
            if ($load + $grams <= SACK_GRAMS) {
                $sacks[$i] += $grams;
                continue 2;
            }
        }
        $sacks[] = $grams;
    }
    return $sacks;
}

$pending = parseMailing(MAILING);
$allBundles = [];
$totalMills = 0;
foreach (LEVELS as $level => ['width' => $width, 'minimum' => $minimum, 'rate' => $rate]) {
    $bundles = [];
    $localCopies = 0;
    foreach (takeGroups($pending, $width, $minimum) as $prefix => $copies) {
        array_push($bundles, ...bundleSizes($copies));
        if (str_starts_with((string) $prefix, '021')) {
            $localCopies += $copies;
        }
    }
    $postage = array_sum($bundles) * $rate + count($bundles) * 140 - $localCopies * 43;
    $allBundles = array_merge($allBundles, $bundles);
    $totalMills += $postage;
    printf("%s_copies %d\n", $level, array_sum($bundles));
    printf("%s_bundles %d\n", $level, count($bundles));
    printf("%s_largest_bundle %d\n", $level, max([0, ...$bundles]));
    printf("%s_postage_mills %d\n", $level, $postage);
}

$sacks = fillSacks($allBundles);
printf("sacks %d\n", count($sacks));
printf("heaviest_sack_grams %d\n", max($sacks));
printf("lightest_sack_grams %d\n", min($sacks));
printf("total_cents %d\n", intdiv($totalMills + count($sacks) * 2150 + 5, 10));
