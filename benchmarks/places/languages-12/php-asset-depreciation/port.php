<?php
// Depreciate a fixed asset register and value the tax relief.

declare(strict_types=1);

const TAX_RATE = 0.265;
const DISCOUNT = 0.072;
const HORIZON = 9;
const REVIEW_YEAR = 3;

enum Method
{
    case Declining;
    case Digits;
    case Straight;
}

final class Asset
{
    public function __construct(
        public readonly float $cost,
        private readonly float $salvage,
        private readonly int $life,
        private readonly int $month,
        private readonly Method $method,
    ) {
    }

    public function fiscalCharges(): array
    {
        $firstShare = (12.5 - $this->month) / 12;
        $spread = array_fill(0, HORIZON, 0.0);
        foreach ($this->serviceCharges() as $year => $charge) {
            $spread[$year] += $charge * $firstShare;
            $spread[$year + 1] += $charge * (1 - $firstShare);
        }
        return $spread;
    }

    private function serviceCharges(): iterable
    {
        $base = $this->cost - $this->salvage;
        $digitSum = $this->life * ($this->life + 1) / 2;
        return match ($this->method) {
            Method::Declining => $this->decliningBalance(),
            Method::Digits => array_map(fn (int $k) => $base * $k / $digitSum, range($this->life, 1)),
            Method::Straight => array_fill(0, $this->life, $base / $this->life),
        };
    }

    private function decliningBalance(): Generator
    {
        $book = $this->cost;
        for ($remaining = $this->life; $remaining > 0; $remaining--) {
            $headroom = $book - $this->salvage;
            $charge = min(max($book * 2 / $this->life, $headroom / $remaining), $headroom);
            yield $charge;
            $book -= $charge;
        }
    }
}

function taxShield(array $charges): float
{
    $value = 0.0;
    foreach ($charges as $year => $charge) {
        $value += TAX_RATE * $charge / (1 + DISCOUNT) ** ($year + 0.5);
    }
    return $value;
}

$register = [
    'press' => new Asset(184350.0, 12500.0, 8, 4, Method::Declining),
    'vans' => new Asset(96720.0, 18300.0, 5, 9, Method::Digits),
    'fitout' => new Asset(57415.0, 0.0, 7, 2, Method::Straight),
    'servers' => new Asset(43980.0, 2150.0, 5, 11, Method::Declining),
];

$schedules = [];
foreach ($register as $name => $asset) {
    $schedules[] = $charges = $asset->fiscalCharges();
    $book = $asset->cost - array_sum(array_slice($charges, 0, REVIEW_YEAR));
    $resale = $asset->cost * 0.78 ** REVIEW_YEAR;
    $taxOnGain = TAX_RATE * max($resale - $book, 0.0);
    printf("%s_book_value %.6f\n", $name, $book);
    printf("%s_sale_after_tax %.6f\n", $name, $resale - $taxOnGain);
    printf("%s_tax_shield %.7f\n", $name, taxShield($charges));
}
for ($year = 0; $year < HORIZON; $year++) {
    printf("charge_year_%d %.7f\n", $year + 1, array_sum(array_column($schedules, $year)));
}
