<?php
// Period of a pendulum at large swings, by Simpson's rule.
ini_set("precision", "-1");

const LENGTH = 0.994;
const GRAVITY = 9.80665;

function integrand(float $k, float $phi): float
{
    $s = $k * sin($phi);
    return 1 / sqrt(1 - $s * $s);
}

function elliptic(float $k, int $panels): float
{
    $h = M_PI / 2 / $panels;
    $total = integrand($k, 0.0) + integrand($k, M_PI / 2);
    foreach (range(1, $panels) as $i) {
        $weight = $i % 2 === 1 ? 4 : 2;
        $total += $weight * integrand($k, $i * $h);
    }
    return $total * $h / 3;
}

$small = 2 * M_PI * sqrt(LENGTH / GRAVITY);
echo "small swing period $small\n";
foreach ([10, 30, 60, 90] as $degrees) {
    $k = sin(deg2rad($degrees) / 2);
    $period = 4 * sqrt(LENGTH / GRAVITY) * elliptic($k, 24);
    echo "swing $degrees period $period ratio ", $period / $small, "\n";
}
