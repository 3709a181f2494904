<?php

declare(strict_types=1);

namespace Edition;

/** The search for the best cut among some columns. */
final class CutSearch
{
    /** @param array<int, string> $columns names by index, in file order */
    public function __construct(private readonly array $columns, private readonly Rules $rules)
    {
    }

    /** The first of the best cuts, or null if every column is constant. */
    public function best(Samples $node): ?Cut
    {
        $winner = $bestRating = null;
        foreach (array_keys($this->columns) as $index) {
            [$values, $labels] = self::sortedBy($node, $index);
            $rights = $this->rightSides($values, $labels);
            foreach ($this->leftSides($values, $labels) as $size => $left) {
                $rating = $this->rules->rate($size, $left, count($labels) - $size, $rights[$size]);
                if ($winner === null || $this->rules->isBetter($rating, $bestRating)) {
                    $bestRating = $rating;
                    $winner = [$index, $values, $labels, $size];
                }
            }
        }
        return $winner === null ? null : $this->describe(...$winner);
    }

    /** @return array{list<float>, list<string>} the column's values and their labels */
    private static function sortedBy(Samples $node, int $index): array
    {
        $values = $node->column($index);
        // Sorting is stable from PHP 8.0, so rows with equal values keep the node's order.
        asort($values);
        $labels = [];
        foreach (array_keys($values) as $position) {
            $labels[] = $node->labels[$position];
        }
        return [array_values($values), $labels];
    }

    /**
     * @param list<float> $values
     * @param list<string> $labels
     * @return array<int, int|float> the measure before each gap, by the number of rows before it
     */
    private function leftSides(array $values, array $labels): array
    {
        $counts = $measures = [];
        for ($gap = 1, $size = count($labels); $gap < $size; $gap++) {
            $label = $labels[$gap - 1];
            $counts[$label] = ($counts[$label] ?? 0) + 1;
            if ($values[$gap - 1] < $values[$gap]) {
                $measures[$gap] = $this->rules->measure($counts, $gap);
            }
        }
        return $measures;
    }

    /**
     * @param list<float> $values
     * @param list<string> $labels
     * @return array<int, int|float> the measure after each gap, by the number of rows before it
     */
    private function rightSides(array $values, array $labels): array
    {
        $counts = $measures = [];
        for ($size = count($labels), $gap = $size - 1; $gap > 0; $gap--) {
            // This side grows at its front, so the new label becomes the first seen. The union
            // moves it there, which gives the order that counting the side afresh would.
            $label = $labels[$gap];
            $counts = [$label => ($counts[$label] ?? 0) + 1] + $counts;
            if ($values[$gap - 1] < $values[$gap]) {
                $measures[$gap] = $this->rules->measure($counts, $size - $gap);
            }
        }
        return $measures;
    }

    /**
     * @param list<float> $values
     * @param list<string> $labels
     */
    private function describe(int $index, array $values, array $labels, int $leftSize): Cut
    {
        $left = Gini::ofLabels(array_slice($labels, 0, $leftSize), $this->rules);
        $right = Gini::ofLabels(array_slice($labels, $leftSize), $this->rules);
        $score = Gini::weighted($leftSize, $left, count($labels) - $leftSize, $right);
        $threshold = self::threshold($values[$leftSize - 1], $values[$leftSize]);
        return new Cut($this->columns[$index], $index, $threshold, $leftSize, $score);
    }

    /** A midpoint that overflows, or rounds up to $above, would send every row to one side. */
    private static function threshold(float $below, float $above): float
    {
        $midpoint = ($below + $above) / 2;
        return is_finite($midpoint) && $midpoint !== $above ? $midpoint : $below;
    }
}
