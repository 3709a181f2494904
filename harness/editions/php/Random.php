<?php

declare(strict_types=1);

namespace Edition;

/** The 48-bit generator that java.util.Random documents, and a shuffle built on it. */
final class Random
{
    private const MULTIPLIER = 0x5DEECE66D;
    private const INCREMENT = 11;
    private const MASK = (1 << 48) - 1;
    private const HALF_MASK = (1 << 24) - 1;
    private const DRAWS = 1 << 31;

    private int $state;

    public function __construct(int $seed)
    {
        $this->state = ($seed ^ self::MULTIPLIER) & self::MASK;
    }

    /** A number from 0 to $bound - 1. */
    public function nextInt(int $bound): int
    {
        if ($bound < 1 || $bound >= self::DRAWS) {
            throw new BadRequest("cannot draw a number below $bound");
        }
        if (($bound & ($bound - 1)) === 0) {
            return ($bound * $this->draw()) >> 31;
        }
        // The last, incomplete run of draws would favour small results.
        do {
            $draw = $this->draw();
        } while ($draw - $draw % $bound + $bound - 1 >= self::DRAWS);
        return $draw % $bound;
    }

    /** @return list<int> the numbers from 0 to $size - 1, shuffled */
    public function permutation(int $size): array
    {
        $items = $size > 0 ? range(0, $size - 1) : [];
        for ($i = $size - 1; $i > 0; $i--) {
            $j = $this->nextInt($i + 1);
            [$items[$i], $items[$j]] = [$items[$j], $items[$i]];
        }
        return $items;
    }

    private function draw(): int
    {
        // The whole product needs 83 bits, and PHP would silently turn it into a float.
        $high = (($this->state >> 24) * self::MULTIPLIER) & self::HALF_MASK;
        $low = ($this->state & self::HALF_MASK) * self::MULTIPLIER;
        $this->state = (($high << 24) + $low + self::INCREMENT) & self::MASK;
        return $this->state >> 17;
    }
}
