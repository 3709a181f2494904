<?php

declare(strict_types=1);

namespace Edition;

/** Turns a row's cells into features: chosen columns, their powers and their products. */
final class Basis
{
    /** @param list<list<int>> $terms each feature's columns; a power repeats its column */
    private function __construct(private readonly array $terms)
    {
    }

    /** Reads `all`, or terms such as `x0^2,x0*x1`, for data with this many columns. */
    public static function parse(string $text, int $columns): self
    {
        if ($text === 'all') {
            return new self(array_chunk(range(0, $columns - 1), 1));
        }
        $factors = static fn (string $term): array => self::factors($term, $columns);
        return new self(array_map($factors, explode(',', $text)));
    }

    public function apply(Samples $samples): Samples
    {
        $names = array_map(static fn (int $index): string => "f$index", array_keys($this->terms));
        $rows = array_map($this->features(...), $samples->rows);
        return new Samples($names, $rows, $samples->labels);
    }

    /**
     * @param list<float> $cells
     * @return list<float>
     */
    private function features(array $cells): array
    {
        $features = [];
        foreach ($this->terms as $factors) {
            // Left to right, rounding at each factor: ** would round once.
            $feature = 1.0;
            foreach ($factors as $column) {
                $feature *= $cells[$column];
            }
            $features[] = $feature;
        }
        return $features;
    }

    /** @return list<int> */
    private static function factors(string $term, int $columns): array
    {
        $factors = [];
        foreach (explode('*', $term) as $factor) {
            if (!preg_match('/\Ax([0-9]+)(?:\^([1-9]))?\z/', $factor, $parts)) {
                throw new BadRequest("bases: cannot read the factor $factor");
            }
            [$column, $power] = [(int) $parts[1], (int) ($parts[2] ?? 1)];
            if ($column >= $columns) {
                throw new BadRequest("bases: there is no column x$column");
            }
            array_push($factors, ...array_fill(0, $power, $column));
        }
        return $factors;
    }
}
