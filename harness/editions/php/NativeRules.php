<?php

declare(strict_types=1);

namespace Edition;

/** PHP's own ways: an array's order, sort(), float scores, and the C library's mathematics. */
final class NativeRules implements Rules
{
    /** @var array<string, array{float, float}> shares and their squares, by the share's bits */
    private array $oddSquares = [];

    public function orderLabels(array $counts): array
    {
        return $counts;
    }

    public function sortClasses(array $classes): array
    {
        // This compares numeric strings as numbers: "9" comes before "10".
        sort($classes);
        return $classes;
    }

    public function square(float $share): float
    {
        // ** calls the C library's pow, which need not round as a product does. A replay on
        // another machine cannot know where it differed, so those answers are kept.
        $square = $share ** 2;
        if ($square !== $share * $share) {
            $this->oddSquares[pack('E', $share)] = [$share, $square];
        }
        return $square;
    }

    public function measure(array $counts, int $size): float
    {
        return Gini::ofCounts($counts, $size, $this);
    }

    public function rate(int $leftSize, int|float $left, int $rightSize, int|float $right): float
    {
        return Gini::weighted($leftSize, $left, $rightSize, $right);
    }

    public function isBetter(mixed $rating, mixed $than): bool
    {
        return $rating < $than;
    }

    public function exp(float $x): float
    {
        return exp($x);
    }

    public function log(float $x): float
    {
        return log($x);
    }

    public function addFacts(Trace $trace): void
    {
        $pairs = array_values($this->oddSquares);
        sort($pairs);
        $trace->fact('gini.square', [
            'asked' => array_column($pairs, 0),
            'answered' => array_column($pairs, 1),
        ]);
    }
}
