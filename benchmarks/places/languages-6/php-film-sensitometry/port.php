<?php

declare(strict_types=1);

// Film speed, contrast and printing range from step-wedge densities.

final class Strip
{
    private const FIRST_LOG_EXPOSURE = -3.3;
    private const STEP = 0.3;

    /** @param list<float> $curve */
    public function __construct(public readonly float $minutes, private readonly array $curve)
    {
    }

    public function speed(): float
    {
        return 0.8 / 10 ** $this->toe();
    }

    public function gradient(): float
    {
        $toe = $this->toe();

        return ($this->densityAt($toe + 1.3) - $this->densityAt($toe)) / 1.3;
    }

    public function rangeInStops(): float
    {
        return ($this->exposureFor($this->curve[0] + 1.0) - $this->toe()) / log10(2);
    }

    public function midtoneDensity(): float
    {
        $midtones = array_slice($this->curve, 3, 5);
        $transmitted = array_sum(array_map(fn (float $d): float => 10 ** -$d, $midtones));

        return -log10($transmitted / 5);
    }

    private function toe(): float
    {
        return $this->exposureFor($this->curve[0] + 0.1);
    }

    private function densityAt(float $logExposure): float
    {
        $position = ($logExposure - self::FIRST_LOG_EXPOSURE) / self::STEP;
        $i = min((int) floor($position), count($this->curve) - 2);

        return $this->curve[$i] + ($position - $i) * ($this->curve[$i + 1] - $this->curve[$i]);
    }

    private function exposureFor(float $density): float
    {
        $i = 1;
        while ($i < array_key_last($this->curve) && $this->curve[$i] < $density) {
            $i++;
        }
        [$below, $above] = [$this->curve[$i - 1], $this->curve[$i]];
        $fraction = ($density - $below) / ($above - $below);

        return self::FIRST_LOG_EXPOSURE + self::STEP * ($i - 1 + $fraction);
    }
}

function developingTime(array $strips, float $target, int $celsius): float
{
    ['short' => $short, 'normal' => $normal, 'long' => $long] = $strips;
    [$from, $to] = $target < $normal->gradient() ? [$short, $normal] : [$normal, $long];
    $share = ($target - $from->gradient()) / ($to->gradient() - $from->gradient());
    $minutes = $from->minutes * ($to->minutes / $from->minutes) ** $share;

    return $minutes * exp(-0.081 * ($celsius - 20));
}

$strips = [
    'short' => new Strip(5.5, [0.21, 0.22, 0.26, 0.36, 0.49, 0.63, 0.77, 0.91, 1.04, 1.16, 1.26]),
    'normal' => new Strip(8.0, [0.23, 0.25, 0.32, 0.46, 0.64, 0.83, 1.02, 1.20, 1.37, 1.52, 1.64]),
    'long' => new Strip(12.0, [0.27, 0.31, 0.42, 0.61, 0.85, 1.10, 1.34, 1.57, 1.78, 1.95, 2.08]),
];

foreach ($strips as $name => $strip) {
    printf("%s speed: %.10f\n", $name, $strip->speed());
    printf("%s gradient: %.10f\n", $name, $strip->gradient());
    printf("%s range in stops: %.10f\n", $name, $strip->rangeInStops());
    printf("%s midtone density: %.10f\n", $name, $strip->midtoneDensity());
}

$plans = ['pull' => [0.5, 20], 'standard' => [0.62, 24], 'push' => [0.72, 18]];
foreach ($plans as $name => [$target, $celsius]) {
    printf("%s minutes: %.10f\n", $name, developingTime($strips, $target, $celsius));
}
