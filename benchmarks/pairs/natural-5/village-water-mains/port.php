<?php

declare(strict_types=1);

const GRAVITY = 9.81;
const VISCOSITY = 1.14e-6;
const ROUGHNESS = 0.26e-3;

final class Pipe
{
    public function __construct(
        private readonly float $length,
        private readonly float $diameter,
        public float $flow,
    ) {
    }

    public function headLoss(): float
    {
        $velocity = $this->flow / (M_PI_4 * $this->diameter ** 2);
        $reynolds = abs($velocity) * $this->diameter / VISCOSITY;
        $friction = 0.25 / log10(ROUGHNESS / (3.7 * $this->diameter) + 5.74 / $reynolds ** 0.9) ** 2;

        return $friction * $this->length / $this->diameter * $velocity * abs($velocity) / (2 * GRAVITY);
    }
}

function report(string $label, int|float $value): void
{
    echo $label, ' ', var_export($value, true), PHP_EOL;
}

$pipes = [
    'ab' => new Pipe(420.0, 0.25, 0.050),
    'bc' => new Pipe(380.0, 0.15, 0.020),
    'ad' => new Pipe(310.0, 0.20, 0.035),
    'be' => new Pipe(290.0, 0.15, 0.018),
    'cf' => new Pipe(330.0, 0.10, 0.006),
    'de' => new Pipe(450.0, 0.15, 0.019),
    'ef' => new Pipe(360.0, 0.15, 0.015),
];
$loops = [
    ['ab' => 1, 'be' => 1, 'de' => -1, 'ad' => -1],
    ['bc' => 1, 'cf' => 1, 'ef' => -1, 'be' => -1],
];

$sweeps = 0;
do {
    $largest = 0.0;
    foreach ($loops as $loop) {
        $imbalance = $stiffness = 0.0;
        foreach ($loop as $name => $sign) {
            $loss = $pipes[$name]->headLoss();
            $imbalance += $sign * $loss;
            $stiffness += 2 * $loss / $pipes[$name]->flow;
        }
        $correction = -$imbalance / $stiffness;
        foreach ($loop as $name => $sign) {
            $pipes[$name]->flow += $sign * $correction;
        }
        $largest = max($largest, abs($correction));
    }
} while (++$sweeps < 100 && $largest >= 1e-9);

$losses = array_map(fn (Pipe $pipe) => $pipe->headLoss(), $pipes);
report('sweeps', $sweeps);
foreach ($pipes as $name => $pipe) {
    report("flow_{$name}_lps", 1000 * $pipe->flow);
    report("loss_{$name}_m", $losses[$name]);
}
report('head_at_f_m', 42.0 - $losses['ab'] - $losses['bc'] - $losses['cf']);
report('friction_kw', GRAVITY * array_sum(array_map(fn ($p, $loss) => $p->flow * $loss, $pipes, $losses)));
