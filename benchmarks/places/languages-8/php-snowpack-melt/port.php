<?php
declare(strict_types=1);

const TEMPS = [-3.5, -1.2, 1.8, 0.6, -4.4, 2.9, 5.7, 7.3, 3.1, -0.8, 1.4, 6.6, 9.2, 8.1, 2.2, 4.8];
const PRECIP = [12.0, 18.5, 6.0, 9.4, 0.0, 0.0, 3.2, 14.8, 0.0, 7.7, 2.1, 0.0, 0.0, 11.3, 5.5, 0.0];
const STATION_HEIGHT = 1000;
const LAPSE_RATE = 0.0062;
const FIRST_DAY = 96;

final class Band
{
    private float $liquid = 0.0;
    private int $surfaceAge = 4;

    public function __construct(
        private readonly int $height,
        public readonly float $areaShare,
        private float $ice,
    ) {
    }

    public function stored(): float
    {
        return $this->ice + $this->liquid;
    }

    /** Advances one day and returns the water that leaves the pack. */
    public function step(int $day, float $stationTemp, float $stationPrecip): float
    {
        $climb = $this->height - STATION_HEIGHT;
        $temp = $stationTemp - LAPSE_RATE * $climb;
        $precip = $stationPrecip * (1 + 0.04 * $climb / 100);
        $snow = $precip * min(1.0, max(0.0, (2.5 - $temp) / 3.5));
        $rain = $precip - $snow;
        $this->surfaceAge = $snow > 3 ? 0 : $this->surfaceAge + 1;
        $this->ice += $snow;

        $melt = $temp > 0
            ? min($this->ice, ($this->meltFactor($day) + 0.0125 * $rain) * $temp)
            : -min($this->liquid, 0.35 * sqrt(-$temp));
        $this->ice -= $melt;
        $this->liquid += $melt + $rain;

        $drained = max(0.0, $this->liquid - 0.08 * $this->ice);
        $this->liquid -= $drained;
        return $drained;
    }

    private function meltFactor(int $day): float
    {
        $albedo = 0.45 + 0.4 * exp(-$this->surfaceAge / 6);
        $season = sin(2 * M_PI * ($day - 81) / 365);
        return (2.1 + 1.3 * $season) * (1.6 - $albedo);
    }
}

function route(array $inflow, float $recession): Generator
{
    $flow = 0.6;
    foreach ($inflow as $water) {
        $flow = $recession * $flow + (1 - $recession) * $water;
        yield $flow;
    }
}

$bands = [
    'valley' => new Band(900, 0.45, 55.0),
    'forest' => new Band(1350, 0.35, 120.0),
    'ridge' => new Band(1900, 0.20, 210.0),
];
$basin = array_fill(0, count(TEMPS), 0.0);
foreach ($bands as $name => $band) {
    $released = 0.0;
    foreach (TEMPS as $i => $temp) {
        $water = $band->step(FIRST_DAY + $i, $temp, PRECIP[$i]);
        $released += $water;
        $basin[$i] += $band->areaShare * $water;
    }
    printf("%s stored %.10f\n", $name, $band->stored());
    printf("%s released %.10f\n", $name, $released);
}

$flows = iterator_to_array(route($basin, 0.72));
$peak = max($flows);
$secondWeek = array_slice($flows, 7, 7);
printf("peak flow %.10f\n", $peak);
printf("peak day %d\n", FIRST_DAY + array_search($peak, $flows, true));
printf("second week mean %.10f\n", array_sum($secondWeek) / 7);
printf("final flow %.10f\n", end($flows));
