<?php
declare(strict_types=1);

const GRAMS = ['g' => 1, 'oz' => 28, 'lb' => 454, 'cup' => 240, 'tbsp' => 15, 'tsp' => 5];
const RECIPES = [
    'pancakes' => [4, 18, '1 1/2 cup Flour; 3 tbsp sugar; 1 1/4 cup milk; 2 oz butter'],
    'shortbread' => [12, 30, '3/4 lb flour; 225 g Butter; 1/2 cup sugar; 1/2 tsp salt'],
    'risotto' => [6, 21, '1 lb rice; 3 tbsp butter; 3 1/2 oz parmesan; 1 1/2 tsp salt'],
    'pudding' => [8, 20, '2/3 cup Rice; 4 cup milk; 85 g sugar; 1 tsp vanilla'],
];
const PANTRY = ['flour' => 600, 'sugar' => 900, 'salt' => 250, 'rice' => 150, 'butter' => 110];
const PACKS = [
    'flour' => [1000, 139], 'sugar' => [500, 95], 'milk' => [1000, 118], 'butter' => [250, 245],
    'salt' => [750, 65], 'rice' => [500, 210], 'parmesan' => [200, 430], 'vanilla' => [38, 375],
];

function parseQuantity(string ...$words): array
{
    [$numerator, $denominator] = [0, 1];
    foreach ($words as $word) {
        [$top, $bottom] = array_map('intval', array_pad(explode('/', $word), 2, '1'));
        $numerator = $numerator * $bottom + $top * $denominator;
        $denominator *= $bottom;
    }
    return [$numerator, $denominator];
}

function scaleRecipe(string $text, int $serves, int $guests): Generator
{
    foreach (explode('; ', $text) as $entry) {
        $words = explode(' ', $entry);
        [$unit, $name] = array_splice($words, -2);
        [$numerator, $denominator] = parseQuantity(...$words);
        $grams = intdiv($numerator * GRAMS[$unit] * $guests, $denominator * $serves);
        yield strtolower($name) => $grams;
    }
}

function packsToBuy(string $name, int $grams): int
{
    $shortfall = max(0, $grams - (PANTRY[$name] ?? 0));
    return (int) ceil($shortfall / PACKS[$name][0]);
}

$needed = [];
foreach (RECIPES as $title => [$serves, $guests, $text]) {
    $scaled = iterator_to_array(scaleRecipe($text, $serves, $guests));
    echo "batch_$title ", array_sum($scaled), PHP_EOL;
    foreach ($scaled as $name => $grams) {
        $needed[$name] = ($needed[$name] ?? 0) + $grams;
    }
}
arsort($needed);

$bill = $leftover = 0;
$bought = [];
foreach ($needed as $name => $grams) {
    [$size, $price] = PACKS[$name];
    $count = packsToBuy($name, $grams);
    $bought[$name] = $count * $size;
    $bill += $count * $price;
    $leftover += (PANTRY[$name] ?? 0) + $bought[$name] - $grams;
    echo "grams_$name $grams\n";
    echo "packs_$name $count\n";
}
$heavyBag = array_sum(array_slice($bought, 0, 3));
echo "bill_cents $bill\n";
echo "leftover_grams $leftover\n";
echo "heavy_bag_grams $heavyBag\n";
