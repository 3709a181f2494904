<?php

declare(strict_types=1);

// Body fat from tape and calipers, daily energy needs and a twelve-week diet.

enum Sex
{
    case Female;
    case Male;
}

final class Client
{
    public function __construct(
        public readonly string $name,
        public readonly Sex $sex,
        public readonly int $age,
        public readonly float $weight,
        public readonly float $height,
        public readonly float $neck,
        public readonly float $waist,
        public readonly float $hip,
        public readonly array $folds,
        public readonly float $activity,
    ) {
    }

    public function tapeFat(): float
    {
        $stature = log10($this->height);

        return self::percentFat(match ($this->sex) {
            Sex::Male => 1.0324 - 0.19077 * log10($this->waist - $this->neck) + 0.15456 * $stature,
            Sex::Female => 1.29579 - 0.35004 * log10($this->waist + $this->hip - $this->neck) + 0.221 * $stature,
        });
    }

    public function caliperFat(): float
    {
        $sum = array_sum($this->folds);

        return self::percentFat(match ($this->sex) {
            Sex::Male => 1.10938 - 0.0008267 * $sum + 0.0000016 * $sum ** 2 - 0.0002574 * $this->age,
            Sex::Female => 1.0994921 - 0.0009929 * $sum + 0.0000023 * $sum ** 2 - 0.0001392 * $this->age,
        });
    }

    public function dailyEnergy(float $lean): float
    {
        return (370 + 21.6 * $lean) * $this->activity;
    }

    public function weightAfterDiet(float $fat, float $lean, int $weeks): float
    {
        $intake = max(1400.0, 0.8 * $this->dailyEnergy($lean));
        for ($week = 0; $week < $weeks; $week++) {
            $deficit = 7 * ($this->dailyEnergy($lean) - $intake);
            $leanShare = 10.4 / (10.4 + $fat);
            $lost = $deficit / (1816 * $leanShare + 9441 * (1 - $leanShare));
            $lean -= $lost * $leanShare;
            $fat -= $lost * (1 - $leanShare);
        }

        return $fat + $lean;
    }

    private static function percentFat(float $density): float
    {
        return 495 / $density - 450;
    }
}

$clients = [
    new Client('Ana', Sex::Female, 29, 66.4, 168.0, 32.5, 76.0, 99.0, [18.0, 15.5, 24.0], 1.55),
    new Client('Ben', Sex::Male, 44, 94.2, 181.0, 41.0, 101.5, 106.0, [19.0, 31.0, 22.5], 1.375),
    new Client('Cho', Sex::Female, 52, 71.8, 160.5, 34.0, 86.5, 104.0, [24.5, 23.0, 30.0], 1.2),
    new Client('Dev', Sex::Male, 23, 74.0, 176.0, 38.0, 80.0, 94.0, [7.5, 14.0, 11.0], 1.725),
];

foreach ($clients as $client) {
    $tape = $client->tapeFat();
    $caliper = $client->caliperFat();
    $fat = $client->weight * ($tape + 2 * $caliper) / 300;
    $lean = $client->weight - $fat;
    $metres = $client->height / 100;
    $results = [
        'tape fat' => $tape,
        'caliper fat' => $caliper,
        'lean index' => $lean / $metres ** 2 + 6.1 * (1.8 - $metres),
        'daily energy' => $client->dailyEnergy($lean),
        'final weight' => $client->weightAfterDiet($fat, $lean, 12),
    ];
    foreach ($results as $label => $value) {
        printf("%s %s: %.9f\n", $client->name, $label, $value);
    }
}
