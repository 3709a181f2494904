<?php
declare(strict_types=1);

final class Gem
{
    private const SIZE_PREMIUMS = [[2.0, 1.55], [1.5, 1.32], [1.0, 1.18], [0.5, 0.85], [0.0, 0.6]];

    public readonly float $carats;
    public readonly float $depthPercent;

    public function __construct(
        float $diameter,
        float $table,
        float $crown,
        private float $pavilion,
        float $girdle,
        private float $index,
        float $gravity,
    ) {
        $radius = $diameter / 2;
        $tableRadius = $radius * $table / 100;
        $crownHeight = ($radius - $tableRadius) * tan(deg2rad($crown));
        $pavilionDepth = $radius * tan(deg2rad($pavilion));
        $band = $diameter * $girdle / 100;
        $frustum = $crownHeight * ($radius ** 2 + $radius * $tableRadius + $tableRadius ** 2) / 3;
        $volume = M_PI * ($frustum + $radius ** 2 * ($band + $pavilionDepth / 3));
        $this->carats = $volume * $gravity / 200;
        $this->depthPercent = 100 * ($crownHeight + $band + $pavilionDepth) / $diameter;
    }

    public function criticalAngle(): float
    {
        return rad2deg(asin(1 / $this->index));
    }

    private function comesBack(int $tilt): bool
    {
        $critical = $this->criticalAngle();
        $refracted = rad2deg(asin(sin(deg2rad($tilt)) / $this->index));
        $firstHit = $this->pavilion + $refracted;
        $secondHit = 180 - 2 * $this->pavilion - $firstHit;
        return min($firstHit, $secondHit) > $critical && abs($secondHit - $this->pavilion) < $critical;
    }

    public function lightReturn(): float
    {
        $reflectance = (($this->index - 1) / ($this->index + 1)) ** 2;
        $tilts = range(-40, 40, 4);
        $flux = fn(array $rays): float => array_sum(array_map(fn(int $t) => cos(deg2rad($t)), $rays));
        $returned = $flux(array_filter($tilts, $this->comesBack(...)));
        return (1 - $reflectance) ** 2 * $returned / $flux($tilts);
    }

    public function price(float $perCarat): float
    {
        $billed = floor($this->carats * 100 + 0.1) / 100;
        foreach (self::SIZE_PREMIUMS as [$threshold, $premium]) {
            if ($billed >= $threshold) {
                break;
            }
        }
        $discount = 0.025 * max(0.0, abs($this->depthPercent - 61) - 1.5);
        return $billed * $perCarat * $premium * (1 - $discount);
    }
}

$parcel = [
    'diamond' => [new Gem(6.48, 56, 34.5, 40.8, 3.0, 2.417, 3.52), 5200],
    'sapphire' => [new Gem(7.10, 60, 37.0, 42.5, 4.5, 1.766, 4.00), 1350],
    'topaz' => [new Gem(9.25, 53, 31.0, 39.0, 2.5, 1.620, 3.53), 45],
    'zircon' => [new Gem(5.20, 64, 35.5, 43.2, 3.5, 1.950, 4.69), 110],
];
foreach ($parcel as $name => [$gem, $rate]) {
    printf("%s_carats %.10f\n", $name, $gem->carats);
    printf("%s_depth %.10f\n", $name, $gem->depthPercent);
    printf("%s_critical %.10f\n", $name, $gem->criticalAngle());
    printf("%s_return %.10f\n", $name, $gem->lightReturn());
    printf("%s_value %.8f\n", $name, $gem->price($rate));
}
