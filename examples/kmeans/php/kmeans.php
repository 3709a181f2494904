<?php

// k-means as a PHP programmer might write it. It knows nothing of the harness.

declare(strict_types=1);

/**
 * @param list<float> $a
 * @param list<float> $b
 */
function squaredDistance(array $a, array $b): float
{
    return array_sum(array_map(fn ($x, $y) => ($x - $y) * ($x - $y), $a, $b));
}

/**
 * @param list<float> $point
 * @param list<list<float>> $centres
 */
function nearest(array $point, array $centres): int
{
    [$best, $least] = [0, INF];
    foreach ($centres as $index => $centre) {
        $distance = squaredDistance($point, $centre);
        if ($distance <= $least) {
            [$best, $least] = [$index, $distance];
        }
    }
    return $best;
}

/**
 * @param non-empty-list<list<float>> $points
 * @return list<float>
 */
function centroid(array $points): array
{
    $mean = fn ($axis) => array_sum(array_column($points, $axis)) / count($points);
    return array_map($mean, array_keys($points[0]));
}

/**
 * The sample variance, as statistics libraries give it.
 *
 * @param list<list<float>> $points
 * @param list<float> $centre
 */
function variance(array $points, array $centre): float
{
    $squares = array_map(fn ($point) => squaredDistance($point, $centre), $points);
    return fdiv(array_sum($squares), count($points) - 1);
}

/**
 * Yields, for each round, each point's nearest centre, the clusters and their new centres.
 *
 * @param list<list<float>> $points
 */
function kmeans(array $points, int $k, int $rounds): Generator
{
    $centres = array_slice($points, 0, $k);
    for ($round = 0; $round < $rounds; $round++) {
        $nearest = array_map(fn ($point) => nearest($point, $centres), $points);
        $clusters = array_fill(0, $k, []);
        foreach ($nearest as $row => $index) {
            $clusters[$index][] = $points[$row];
        }
        $centres = array_map(fn ($own, $old) => $own ? centroid($own) : $old, $clusters, $centres);
        yield $round => [$nearest, $clusters, $centres];
    }
}
