<?php

declare(strict_types=1);

namespace Edition;

/** Strict mode: fixed orders, cuts compared as exact fractions, and portable math. */
final class StrictRules implements Rules
{
    public function orderLabels(array $counts): array
    {
        // SORT_STRING compares bytes, and UTF-8 bytes sort as their code points do.
        ksort($counts, SORT_STRING);
        return $counts;
    }

    public function sortClasses(array $classes): array
    {
        sort($classes, SORT_STRING);
        return $classes;
    }

    public function square(float $share): float
    {
        return $share * $share;
    }

    public function measure(array $counts, int $size): int
    {
        $squares = 0;
        foreach ($counts as $count) {
            $squares += $count * $count;
        }
        return $squares;
    }

    /** The score is 1 - fraction / n, so the largest fraction has the smallest score. */
    public function rate(int $leftSize, int|float $left, int $rightSize, int|float $right): Fraction
    {
        return new Fraction($left * $rightSize + $right * $leftSize, $leftSize * $rightSize);
    }

    public function isBetter(mixed $rating, mixed $than): bool
    {
        return $rating->exceeds($than);
    }

    public function exp(float $x): float
    {
        return PortableMath::exp($x);
    }

    public function log(float $x): float
    {
        return PortableMath::log($x);
    }

    public function addFacts(Trace $trace): void
    {
        // Nothing here depends on the runtime.
    }
}
