<?php

declare(strict_types=1);

namespace Edition;

/** How much impurity each column's splits remove, as an array keyed by column name. */
final class Importances
{
    /**
     * @param array<int, string> $columns
     * @return array<array-key, float>
     */
    public static function ofTree(Tree $tree, array $columns): array
    {
        $totals = self::zeros($columns);
        foreach ($tree->splits() as $split) {
            $totals[$split->cut->column] += $split->gain();
        }
        return self::normalise($totals);
    }

    /**
     * @param list<array<array-key, float>> $perTree
     * @param list<string> $columns
     * @return array<array-key, float>
     */
    public static function ofForest(array $perTree, array $columns): array
    {
        $totals = self::zeros($columns);
        foreach ($perTree as $values) {
            foreach ($values as $column => $value) {
                // Dividing each value rounds differently from dividing their sum.
                $totals[$column] += $value / count($perTree);
            }
        }
        return self::normalise($totals);
    }

    /**
     * @param array<array-key, float> $totals
     * @return array<array-key, float>
     */
    public static function normalise(array $totals): array
    {
        // The order of this sum reaches the last bit of every importance.
        $sum = (float) array_sum($totals);
        if ($sum === 0.0) {
            return $totals;
        }
        return array_map(static fn (float $total): float => $total / $sum, $totals);
    }

    /**
     * The order in which the sum of the totals visits these columns.
     *
     * @param list<string> $columns
     * @return array{inserted: list<string>, iterated: list<string>}
     */
    public static function columnOrder(array $columns): array
    {
        return ['inserted' => $columns, 'iterated' => Labels::keysOf(self::zeros($columns))];
    }

    /**
     * @param array<int, string> $columns
     * @return array<array-key, float>
     */
    private static function zeros(array $columns): array
    {
        return array_fill_keys($columns, 0.0);
    }
}
