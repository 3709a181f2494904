<?php

declare(strict_types=1);

namespace Edition;

/**
 * All that strict mode swaps. NativeRules is PHP as one would write it, and StrictRules gives the
 * same bits as every other edition.
 *
 * Sums and importance totals need no rule: array_sum is a plain loop, and an array keeps its
 * columns in file order.
 */
interface Rules
{
    /**
     * Label counts, in the order in which gini sums them.
     *
     * @param array<array-key, int> $counts
     * @return array<array-key, int>
     */
    public function orderLabels(array $counts): array;

    /**
     * @param list<string> $classes
     * @return list<string>
     */
    public function sortClasses(array $classes): array;

    public function square(float $share): float;

    /**
     * What rate() needs to know about the labels on one side of a cut.
     *
     * @param array<array-key, int> $counts
     */
    public function measure(array $counts, int $size): int|float;

    /** A cut's rating, from the size and measure of each side. Only isBetter() reads it. */
    public function rate(int $leftSize, int|float $left, int $rightSize, int|float $right): mixed;

    public function isBetter(mixed $rating, mixed $than): bool;

    public function exp(float $x): float;

    public function log(float $x): float;

    /** Reports what these rules have learnt from the runtime. */
    public function addFacts(Trace $trace): void;
}
