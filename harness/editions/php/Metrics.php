<?php

declare(strict_types=1);

namespace Edition;

/** Accuracy, and precision, recall and F1 with both averages. */
final class Metrics
{
    /**
     * @param list<string> $predictions one per row of $samples
     * @return array<string, float> by name, in the order of a trace
     */
    public static function of(array $predictions, Samples $samples, Rules $rules): array
    {
        $actual = array_count_values($samples->labels);
        $predicted = array_count_values($predictions);
        $hits = array_count_values(array_intersect_assoc($predictions, $samples->labels));

        // The order of the labels reaches the last bit of each sum, and that can pick the winner.
        $labels = Softmax::classes([...$samples->labels, ...$predictions], $rules);
        $plain = $weighted = [];
        foreach ($labels as $label) {
            $rows = $actual[$label] ?? 0;
            $values = self::ofLabel($hits[$label] ?? 0, $rows, $predicted[$label] ?? 0);
            foreach ($values as $name => $value) {
                $plain["{$name}_macro"][] = $value;
                $weighted["{$name}_weighted"][] = $value * $rows;
            }
        }
        return [
            'accuracy' => Scoring::accuracy($predictions, $samples),
            ...self::averages($plain, count($labels)),
            ...self::averages($weighted, count($samples)),
        ];
    }

    /** @return array{precision: float, recall: float, f1: float} */
    private static function ofLabel(int $hits, int $actual, int $predicted): array
    {
        return [
            'precision' => self::ratio($hits, $predicted),
            'recall' => self::ratio($hits, $actual),
            // From the counts, F1 rounds once; 2pr / (p + r) would differ in the last bit.
            'f1' => self::ratio(2 * $hits, $actual + $predicted),
        ];
    }

    private static function ratio(int $part, int $whole): float
    {
        return $whole === 0 ? 0.0 : $part / $whole;
    }

    /**
     * @param array<string, list<float>> $terms
     * @return array<string, float>
     */
    private static function averages(array $terms, int $divisor): array
    {
        return array_map(static fn (array $values): float => array_sum($values) / $divisor, $terms);
    }
}
