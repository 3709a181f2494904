<?php

declare(strict_types=1);

namespace Edition;

/** Counting labels. PHP turns a key such as "1" into an integer, so keys are cast back. */
final class Labels
{
    /**
     * The most frequent label, and among equals the first seen.
     *
     * @param non-empty-list<string> $labels
     */
    public static function majority(array $labels): string
    {
        $counts = array_count_values($labels);
        return (string) array_search(max($counts), $counts, true);
    }

    /**
     * @param list<string> $labels
     * @return list<string> in the order first seen
     */
    public static function distinct(array $labels): array
    {
        return self::keysOf(array_count_values($labels));
    }

    /**
     * @param array<array-key, mixed> $map
     * @return list<string>
     */
    public static function keysOf(array $map): array
    {
        return array_map(strval(...), array_keys($map));
    }
}
