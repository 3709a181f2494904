<?php

declare(strict_types=1);

namespace Edition;

/** A tree that hands each row to one of two subtrees. */
final class Split extends Tree
{
    public function __construct(
        private readonly int $size,
        private readonly float $impurity,
        public readonly Cut $cut,
        public readonly Tree $left,
        public readonly Tree $right,
    ) {
    }

    public function predict(array $cells): string
    {
        return ($this->cut->sendsLeft($cells) ? $this->left : $this->right)->predict($cells);
    }

    /** Subtracts first: multiplying each term by the size would round differently. */
    public function gain(): float
    {
        return $this->size * ($this->impurity - $this->cut->score);
    }

    public function fields(): array
    {
        return [
            'rows' => $this->size,
            'impurity' => $this->impurity,
            'column' => $this->cut->column,
            'left' => $this->cut->leftSize,
            'threshold' => $this->cut->threshold,
            'score' => $this->cut->score,
        ];
    }
}
