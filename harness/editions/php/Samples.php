<?php

declare(strict_types=1);

namespace Edition;

/** Labelled rows under named columns. */
final class Samples implements \Countable
{
    /**
     * @param list<string> $columns
     * @param list<list<?float>> $rows null is an empty cell
     * @param list<string> $labels one per row
     */
    public function __construct(
        public readonly array $columns,
        public readonly array $rows,
        public readonly array $labels,
    ) {
    }

    /**
     * @param list<string> $columns
     * @param list<list<?float>> $rows
     * @param list<string> $labels
     */
    public static function checked(array $columns, array $rows, array $labels): self
    {
        if ($columns === [] || $rows === []) {
            throw new BadRequest('the data needs at least one column and one row');
        }
        if (array_unique($columns) !== $columns) {
            throw new BadRequest('two columns have the same name');
        }
        if (count($labels) !== count($rows)) {
            throw new BadRequest('every row needs a label');
        }
        foreach ($rows as $cells) {
            if (count($cells) !== count($columns)) {
                throw new BadRequest('every row needs ' . count($columns) . ' cells');
            }
        }
        return new self($columns, $rows, $labels);
    }

    public function count(): int
    {
        return count($this->rows);
    }

    /** @param list<int> $positions */
    public function take(array $positions): self
    {
        $rows = $labels = [];
        foreach ($positions as $position) {
            $rows[] = $this->rows[$position];
            $labels[] = $this->labels[$position];
        }
        return new self($this->columns, $rows, $labels);
    }

    /**
     * All other rows, in their own order.
     *
     * @param list<int> $positions
     */
    public function without(array $positions): self
    {
        return $this->take(array_keys(array_diff_key($this->rows, array_flip($positions))));
    }

    /** @return list<?float> */
    public function column(int $index): array
    {
        return array_column($this->rows, $index);
    }

    /** @return list<list<?float>> */
    public function byColumn(): array
    {
        return array_map($this->column(...), array_keys($this->columns));
    }

    /** @param callable(list<?float>): list<float> $change gives a row its new cells */
    public function mapCells(callable $change): self
    {
        return new self($this->columns, array_map($change, $this->rows), $this->labels);
    }
}
