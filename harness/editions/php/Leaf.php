<?php

declare(strict_types=1);

namespace Edition;

/** A tree that always gives the same answer. */
final class Leaf extends Tree
{
    public function __construct(private readonly int $size, private readonly string $label)
    {
    }

    public function predict(array $cells): string
    {
        return $this->label;
    }

    public function fields(): array
    {
        return ['rows' => $this->size, 'label' => $this->label];
    }
}
