<?php
// Evaluate the bids for a council's street cleaning contract.

declare(strict_types=1);

const WEIGHTS = [0.4, 0.35, 0.25];
const CONTRACT_YEARS = 7;
const DISCOUNT = 0.035;
const PRICE_SHARE = 0.45;

function mean(array $values): float
{
    return array_sum($values) / count($values);
}

final class Bid
{
    public function __construct(
        private float $setup,
        private float $yearly,
        private float $indexation,
        private array $marks,
    ) {
    }

    public function wholeLifeCost(): float
    {
        $running = 0.0;
        for ($year = 1; $year <= CONTRACT_YEARS; $year++) {
            $invoice = $this->yearly * (1 + $this->indexation) ** ($year - 1);
            $running += $invoice / (1 + DISCOUNT) ** $year;
        }
        return $this->setup + $running;
    }

    public function quality(): float
    {
        $agreed = array_map(self::consensus(...), $this->marks);
        $points = 10 * array_sum(array_map(fn ($weight, $mark) => $weight * $mark, WEIGHTS, $agreed));
        return min($agreed) < 5 ? $points * 0.85 : $points;
    }

    private static function consensus(array $marks): float
    {
        sort($marks);
        return mean(array_slice($marks, 1, -1));
    }
}

function abnormalThreshold(array $costs): float
{
    $mean = mean($costs);
    $squares = array_map(fn (float $cost) => ($cost - $mean) ** 2, $costs);
    $deviation = sqrt(array_sum($squares) / (count($costs) - 1));
    return $mean - 1.1 * $deviation;
}

function pricePoints(float $cost, float $benchmark): float
{
    return $cost < $benchmark
        ? 100 - 40 * ($benchmark - $cost) / $benchmark
        : 100 * (1 - log($cost / $benchmark, 2.5));
}

$bids = [
    'ashby' => new Bid(410.0, 1265.0, 0.021, [[7, 8, 6, 9, 7], [6, 6, 7, 5, 8], [8, 9, 9, 7, 10]]),
    'brightway' => new Bid(185.0, 1340.0, 0.034, [[9, 8, 9, 10, 7], [8, 7, 9, 8, 8], [5, 6, 4, 7, 6]]),
    'corvid' => new Bid(95.0, 905.0, 0.028, [[5, 6, 4, 6, 7], [4, 3, 5, 6, 4], [6, 7, 5, 5, 8]]),
    'dunmore' => new Bid(560.0, 1120.0, 0.015, [[8, 6, 7, 7, 5], [9, 10, 8, 7, 9], [7, 4, 6, 8, 7]]),
];

$costs = array_map(fn (Bid $bid) => $bid->wholeLifeCost(), $bids);
$threshold = abnormalThreshold($costs);
$benchmark = min(array_filter($costs, fn (float $cost) => $cost >= $threshold));
printf("abnormal_threshold %.8f\n", $threshold);

$totals = [];
foreach ($bids as $name => $bid) {
    $merit = $bid->quality();
    $price = pricePoints($costs[$name], $benchmark);
    $totals[$name] = PRICE_SHARE * $price + (1 - PRICE_SHARE) * $merit;
    printf("%s_cost %.8f\n", $name, $costs[$name]);
    printf("%s_quality %.9f\n", $name, $merit);
    printf("%s_price_points %.9f\n", $name, $price);
    printf("%s_total %.9f\n", $name, $totals[$name]);
}
rsort($totals);
printf("winning_margin %.11f\n", $totals[0] - $totals[1]);
