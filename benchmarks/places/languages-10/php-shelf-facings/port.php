<?php
// Share a supermarket shelf between products whose sales grow with their facings.

const SHELF_CM = 240.0;
const DEPTH_CM = 46.0;
const REFILL_COST = 1.85;

function selloutChance(float $mean, int $stock): float
{
    $term = exp(-$mean);
    $below = 0.0;
    for ($k = 0; $k < $stock; $k++) {
        $below += $term;
        $term *= $mean / ($k + 1);
    }
    return 1 - $below;
}

final class Product
{
    public function __construct(
        public readonly float $width,
        public readonly float $depth,
        public readonly float $baseSales,
        public readonly float $elasticity,
        public readonly float $margin,
    ) {
    }

    public function weeklySales(int $facings): float
    {
        return $this->baseSales * $facings ** $this->elasticity;
    }

    public function profit(int $facings): float
    {
        $stock = $facings * (int) floor(DEPTH_CM / $this->depth);
        $sales = $this->weeklySales($facings);
        $lost = 0.25 * selloutChance($sales * 2 / 7, $stock);
        return $sales * (1 - $lost) * $this->margin - REFILL_COST * $sales / $stock;
    }
}

function plan(array $products): array
{
    $facings = array_fill_keys(array_keys($products), 1);
    $free = SHELF_CM - array_sum(array_column($products, 'width'));
    while ($fitting = array_filter($products, fn (Product $p) => $p->width <= $free)) {
        $gains = [];
        foreach ($fitting as $name => $product) {
            $n = $facings[$name];
            $gains[$name] = ($product->profit($n + 1) - $product->profit($n)) / $product->width;
        }
        $best = array_search(max($gains), $gains, true);
        $facings[$best]++;
        $free -= $products[$best]->width;
    }
    return [$facings, $free];
}

$products = [
    'espresso' => new Product(9.5, 7.0, 21.0, 0.22, 1.35),
    'filter' => new Product(11.0, 8.5, 34.0, 0.17, 0.92),
    'decaf' => new Product(9.0, 6.5, 9.0, 0.12, 1.10),
    'pods' => new Product(14.5, 12.0, 27.0, 0.31, 1.64),
    'instant' => new Product(8.0, 8.0, 46.0, 0.09, 0.58),
];

[$facings, $free] = plan($products);
$total = 0.0;
foreach ($facings as $name => $n) {
    $earned = $products[$name]->profit($n);
    $total += $earned;
    printf("%s facings %d\n", $name, $n);
    printf("%s sales %.9f\n", $name, $products[$name]->weeklySales($n));
    printf("%s profit %.9f\n", $name, $earned);
}
printf("profit_per_metre %.8f\n", 100 * $total / (SHELF_CM - $free));
