<?php

declare(strict_types=1);

namespace Edition;

/** A positive fraction that compares exactly. */
final class Fraction
{
    public function __construct(private readonly int $numerator, private readonly int $denominator)
    {
    }

    /**
     * Cross-multiplying would overflow into a float from about 10,000 rows. So this compares the
     * whole parts, and then the reciprocals of what remains, as Euclid's algorithm does.
     */
    public function exceeds(self $other): bool
    {
        $whole = intdiv($this->numerator, $this->denominator);
        $otherWhole = intdiv($other->numerator, $other->denominator);
        if ($whole !== $otherWhole) {
            return $whole > $otherWhole;
        }
        $rest = $this->numerator % $this->denominator;
        $otherRest = $other->numerator % $other->denominator;
        if ($rest === 0 || $otherRest === 0) {
            return $rest > $otherRest;
        }
        $reciprocal = new self($this->denominator, $rest);
        return (new self($other->denominator, $otherRest))->exceeds($reciprocal);
    }
}
