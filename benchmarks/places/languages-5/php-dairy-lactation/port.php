<?php
declare(strict_types=1);

const LACTATION_DAYS = 305;
const MILK_PRICE = 0.39;
const FEED_PRICE = 0.31;

final readonly class Cow
{
    public function __construct(
        private float $scale,
        private float $rise,
        private float $decline,
        private float $weight,
        public float $fat,
        private float $protein,
    ) {
    }

    public function milkOn(float $day): float
    {
        return $this->scale * $day ** $this->rise * exp(-$this->decline * $day);
    }

    public function peak(): float
    {
        return $this->milkOn($this->rise / $this->decline);
    }

    public function persistency(): float
    {
        return -($this->rise + 1) * log($this->decline);
    }

    public function lactation(): array
    {
        $record = ['milk' => 0.0, 'feed' => 0.0, 'dryOff' => 0];
        for ($day = 1; $day <= LACTATION_DAYS; $day++) {
            $milk = $this->milkOn($day);
            $energyMilk = $milk * (0.25 + 0.122 * $this->fat + 0.077 * $this->protein);
            $feed = $this->intake($energyMilk, $day);
            $record['milk'] += $milk;
            $record['feed'] += $feed;
            if ($energyMilk * MILK_PRICE - $feed * FEED_PRICE > 3.5) {
                $record['dryOff'] = $day;
            }
        }
        return $record;
    }

    private function intake(float $energyMilk, int $day): float
    {
        $week = intdiv($day - 1, 7) + 1;
        $appetite = 1 - exp(-0.192 * ($week + 3.67));
        return (0.372 * $energyMilk + 0.0968 * $this->weight ** 0.75) * $appetite;
    }
}

$herd = [
    'bella' => new Cow(17.2, 0.221, 0.0041, 640.0, 4.1, 3.3),
    'clover' => new Cow(14.6, 0.254, 0.0036, 585.0, 4.6, 3.6),
    'daisy' => new Cow(20.3, 0.198, 0.0052, 702.0, 3.7, 3.1),
    'maple' => new Cow(12.9, 0.237, 0.0047, 470.0, 5.2, 3.9),
];

$tank = $butterfat = 0.0;
foreach ($herd as $name => $cow) {
    ['milk' => $milk, 'feed' => $feed, 'dryOff' => $dryOff] = $cow->lactation();
    $tank += $milk;
    $butterfat += $milk * $cow->fat;
    printf("%s_peak %.10f\n", $name, $cow->peak());
    printf("%s_persistency %.10f\n", $name, $cow->persistency());
    printf("%s_milk %.7f\n", $name, $milk);
    printf("%s_feed %.7f\n", $name, $feed);
    printf("%s_dry_off %d\n", $name, $dryOff);
}
printf("tank_fat_percent %.10f\n", $butterfat / $tank);
