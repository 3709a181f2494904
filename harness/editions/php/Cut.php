<?php

declare(strict_types=1);

namespace Edition;

/** A place to cut a node's rows in two. */
final class Cut
{
    public function __construct(
        public readonly string $column,
        private readonly int $index,
        public readonly float $threshold,
        public readonly int $leftSize,
        public readonly float $score,
    ) {
    }

    /** @param list<float> $cells */
    public function sendsLeft(array $cells): bool
    {
        return $cells[$this->index] <= $this->threshold;
    }
}
