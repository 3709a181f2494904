<?php
declare(strict_types=1);

const COMPARTMENTS = [
    ['half' => 5.0, 'a' => 1.1696, 'b' => 0.5578],
    ['half' => 12.5, 'a' => 0.8618, 'b' => 0.7222],
    ['half' => 27.0, 'a' => 0.6200, 'b' => 0.8126],
    ['half' => 54.3, 'a' => 0.4410, 'b' => 0.8693],
    ['half' => 109.0, 'a' => 0.3750, 'b' => 0.9092],
    ['half' => 239.0, 'a' => 0.2835, 'b' => 0.9403],
];
const PROFILE = [[42.0, 2.5], [42.0, 18.0], [27.0, 2.0], [27.0, 9.0]];
const SURFACE_BAR = 1.01325;
const VAPOUR_BAR = 0.0627;
const N2_FRACTION = 0.79;

function inspiredPressure(float $depth): float
{
    return (SURFACE_BAR + $depth / 10 - VAPOUR_BAR) * N2_FRACTION;
}

final class Diver
{
    public array $tissues;
    public float $depth = 0.0;

    public function __construct()
    {
        $this->tissues = array_fill(0, count(COMPARTMENTS), inspiredPressure(0));
    }

    public function moveTo(float $target, float $minutes): void
    {
        $start = inspiredPressure($this->depth);
        $rate = (inspiredPressure($target) - $start) / $minutes;
        foreach (COMPARTMENTS as $i => ['half' => $halfTime]) {
            $k = M_LN2 / $halfTime;
            $lag = $start - $this->tissues[$i] - $rate / $k;
            $this->tissues[$i] = $start + $rate * ($minutes - 1 / $k) - $lag * exp(-$k * $minutes);
        }
        $this->depth = $target;
    }

    public function ceiling(float $gf): float
    {
        $tolerated = array_map(
            fn(float $p, array $c) => ($p - $c['a'] * $gf) / ($gf / $c['b'] + 1 - $gf),
            $this->tissues,
            COMPARTMENTS
        );
        return (max($tolerated) - SURFACE_BAR) * 10;
    }

    /** @return array<int, int> minutes held, keyed by stop depth */
    public function ascend(float $gfLow, float $gfHigh): array
    {
        $firstStop = 3 * (int) ceil($this->ceiling($gfLow) / 3);
        $schedule = [];
        foreach (range($firstStop, 3, -3) as $stop) {
            $this->moveTo($stop, ($this->depth - $stop) / 9);
            $gf = $gfHigh - ($gfHigh - $gfLow) * ($stop - 3) / $firstStop;
            for ($held = 0; $this->ceiling($gf) > $stop - 3; $held++) {
                $this->moveTo($stop, 1);
            }
            $schedule[$stop] = $held;
        }
        $this->moveTo(0, 1);
        return $schedule;
    }
}

$diver = new Diver();
$litres = 0.0;
foreach (PROFILE as $leg => [$target, $minutes]) {
    $litres += 18 * $minutes * (SURFACE_BAR + ($diver->depth + $target) / 20);
    $diver->moveTo($target, $minutes);
    printf("leg %d ceiling %.10f\n", $leg + 1, $diver->ceiling(0.85));
}

$schedule = $diver->ascend(0.35, 0.85);
foreach (array_slice($schedule, -3, preserve_keys: true) as $stop => $held) {
    echo "minutes at $stop m $held\n";
}
foreach ($schedule as $stop => $held) {
    $litres += 15 * $held * (SURFACE_BAR + $stop / 10);
}
printf("stops %d\n", count($schedule));
printf("gas litres %.8f\n", $litres);
foreach ($diver->tissues as $i => $pressure) {
    printf("tissue %d %.10f\n", $i + 1, $pressure);
}
