<?php

declare(strict_types=1);

namespace Edition;

/**
 * The arithmetic of softmax regression. Each order of operations is part of the result.
 *
 * Training spends its time here, so loops stand in for array_map, and the two innermost spell out
 * +=, for which the interpreter has no fast path.
 */
final class Softmax
{
    private const KEEPS_LOG_FINITE = 1e-12;

    /**
     * @param list<string> $labels
     * @return list<string>
     */
    public static function classes(array $labels, Rules $rules): array
    {
        return $rules->sortClasses(Labels::distinct($labels));
    }

    /**
     * Starts at the bias: adding it last would round differently.
     *
     * @param list<float> $cells
     * @param list<float> $weights
     */
    public static function score(array $cells, array $weights, float $bias): float
    {
        $score = $bias;
        foreach ($cells as $feature => $cell) {
            $score = $score + $cell * $weights[$feature];
        }
        return $score;
    }

    /**
     * Subtracts the largest score, so that exp cannot overflow.
     *
     * @param list<float> $scores
     * @return list<float>
     */
    public static function shifted(array $scores): array
    {
        $largest = $scores[self::argmax($scores)];
        $shifted = [];
        foreach ($scores as $score) {
            $shifted[] = $score - $largest;
        }
        return $shifted;
    }

    /**
     * Divides by the sum, which runs in class order.
     *
     * @param list<float> $exponentials
     * @return list<float>
     */
    public static function proportions(array $exponentials): array
    {
        $sum = array_sum($exponentials);
        $proportions = [];
        foreach ($exponentials as $exponential) {
            $proportions[] = $exponential / $sum;
        }
        return $proportions;
    }

    /**
     * What the loss takes the logarithm of.
     *
     * @param list<float> $probabilities
     */
    public static function likelihood(array $probabilities, int $target): float
    {
        return $probabilities[$target] + self::KEEPS_LOG_FINITE;
    }

    /**
     * Sums in row order, and then divides.
     *
     * @param list<float> $logs
     */
    public static function loss(array $logs): float
    {
        return -(array_sum($logs) / count($logs));
    }

    /**
     * @param list<float> $probabilities
     * @return list<float>
     */
    public static function errors(array $probabilities, int $target): array
    {
        $probabilities[$target] -= 1.0;
        return $probabilities;
    }

    /**
     * One weight's gradient, summed in row order.
     *
     * @param list<float> $column
     * @param list<float> $errors
     */
    public static function gradient(array $column, array $errors): float
    {
        $gradient = 0.0;
        foreach ($column as $row => $cell) {
            $gradient = $gradient + $cell * $errors[$row];
        }
        return $gradient;
    }

    /** Multiplies by the rate before it divides by the rows; the reverse rounds differently. */
    public static function descend(float $weight, float $gradient, float $rate, int $rows): float
    {
        return $weight - ($rate * $gradient) / $rows;
    }

    /**
     * The index of the first largest score. NaN counts as largest, so that an overflow shows;
     * what max() makes of it depends on where it stands.
     *
     * @param non-empty-list<float> $scores
     */
    public static function argmax(array $scores): int
    {
        $best = 0;
        foreach ($scores as $index => $score) {
            if (is_nan($score)) {
                return $index;
            }
            if ($score > $scores[$best]) {
                $best = $index;
            }
        }
        return $best;
    }
}
