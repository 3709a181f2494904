<?php

declare(strict_types=1);

namespace Edition;

/** Gini impurity. */
final class Gini
{
    /** @param non-empty-list<string> $labels */
    public static function ofLabels(array $labels, Rules $rules): float
    {
        return self::ofCounts(array_count_values($labels), count($labels), $rules);
    }

    /** @param array<array-key, int> $counts */
    public static function ofCounts(array $counts, int $size, Rules $rules): float
    {
        // The order of this sum sets the last bit, and the last bit settles tied cuts.
        $sum = 0.0;
        foreach ($rules->orderLabels($counts) as $count) {
            $sum += $rules->square($count / $size);
        }
        return 1.0 - $sum;
    }

    /** A cut's score, from the size and impurity of each side. It divides once, at the end. */
    public static function weighted(int $leftSize, float $left, int $rightSize, float $right): float
    {
        return ($leftSize * $left + $rightSize * $right) / ($leftSize + $rightSize);
    }

    /**
     * The order in which the sum visits these labels, once all are in its array.
     *
     * @param list<string> $labels
     * @return array{inserted: list<string>, iterated: list<string>}
     */
    public static function labelOrder(array $labels, Rules $rules): array
    {
        return [
            'inserted' => Labels::distinct($labels),
            'iterated' => Labels::keysOf($rules->orderLabels(array_count_values($labels))),
        ];
    }
}
