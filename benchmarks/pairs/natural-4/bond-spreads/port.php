<?php

// Bootstrap a zero curve from par rates and measure corporate bonds against it.

declare(strict_types=1);

const TENORS = [0.5, 1, 2, 3, 5, 7, 10];
const PAR_PERCENT = [4.82, 4.61, 4.27, 4.11, 4.02, 4.08, 4.19];

final class Curve
{
    public function __construct(private readonly array $times, private readonly array $rates)
    {
    }

    public function at(float $t): float
    {
        if ($t <= $this->times[0]) {
            return $this->rates[0];
        }
        for ($i = 1; $i < count($this->times); $i++) {
            if ($t <= $this->times[$i]) {
                $share = ($t - $this->times[$i - 1]) / ($this->times[$i] - $this->times[$i - 1]);
                return $this->rates[$i - 1] + $share * ($this->rates[$i] - $this->rates[$i - 1]);
            }
        }
        return $this->rates[array_key_last($this->rates)];
    }
}

function bootstrap(Curve $par): Curve
{
    $grid = range(0.5, 10.0, 0.5);
    $annuity = 0.0;
    $zeros = [];
    foreach ($grid as $t) {
        $coupon = $par->at($t) / 2;
        $discount = (1 - $coupon * $annuity) / (1 + $coupon);
        $annuity += $discount;
        $zeros[] = -log($discount) / $t;
    }
    return new Curve($grid, $zeros);
}

function newton(callable $f, callable $slope, float $x): float
{
    for ($i = 0; $i < 50; $i++) {
        $step = $f($x) / $slope($x);
        $x -= $step;
        if (abs($step) < 1e-12) {
            return $x;
        }
    }
    throw new RuntimeException('Newton iteration did not converge');
}

function analyse(Curve $zero, float $coupon, float $maturity, float $clean): array
{
    $count = (int) ceil($maturity * 2);
    $times = array_map(fn ($n) => $maturity - $n / 2, range($count - 1, 0));
    $flows = array_fill(0, $count, $coupon / 2);
    $flows[$count - 1] += 100;
    $dirty = $clean + $coupon * (0.5 - $times[0]);

    $total = fn (callable $factor) => array_sum(
        array_map(fn ($t, $flow) => $flow * $factor($t), $times, $flows)
    );
    $atYield = fn ($y, $t) => (1 + $y / 2) ** (-2 * $t);
    $atSpread = fn ($s, $t) => exp(-($zero->at($t) + $s) * $t);

    $ytm = newton(
        fn ($y) => $total(fn ($t) => $atYield($y, $t)) - $dirty,
        fn ($y) => -$total(fn ($t) => $t * $atYield($y, $t)) / (1 + $y / 2),
        0.05,
    );
    $spread = newton(
        fn ($s) => $total(fn ($t) => $atSpread($s, $t)) - $dirty,
        fn ($s) => -$total(fn ($t) => $t * $atSpread($s, $t)),
        0.01,
    );
    $growth = 1 + $ytm / 2;

    return [
        'dirty' => $dirty,
        'ytm' => $ytm,
        'zspread_bp' => $spread * 1e4,
        'duration' => $total(fn ($t) => $t * $atYield($ytm, $t)) / $dirty / $growth,
        'convexity' => $total(fn ($t) => $t * ($t + 0.5) * $atYield($ytm, $t)) / $dirty / $growth ** 2,
    ];
}

ini_set('precision', '-1');

$bonds = [
    'utility' => ['coupon' => 3.75, 'maturity' => 2.8, 'clean' => 97.42],
    'rail' => ['coupon' => 5.125, 'maturity' => 6.35, 'clean' => 101.18],
    'retail' => ['coupon' => 6.5, 'maturity' => 9.15, 'clean' => 98.66],
];
$zero = bootstrap(new Curve(TENORS, array_map(fn ($p) => $p / 100, PAR_PERCENT)));

foreach ([1, 2, 5, 10] as $years) {
    echo "zero_{$years}y {$zero->at($years)}\n";
}
foreach ($bonds as $name => $terms) {
    foreach (analyse($zero, ...$terms) as $measure => $value) {
        echo "{$name}_{$measure} {$value}\n";
    }
}
