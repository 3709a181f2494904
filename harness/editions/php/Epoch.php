<?php

declare(strict_types=1);

namespace Edition;

/** One pass of gradient descent, with all that a replay needs to repeat it. */
final class Epoch
{
    /**
     * @param array{asked: list<list<float>>, answered: list<list<float>>} $exp empty unless kept
     * @param list<float> $likelihoods by row, what a loss takes the logarithm of
     */
    public function __construct(
        public readonly Weights $before,
        public readonly array $exp,
        public readonly array $likelihoods,
        public readonly Weights $after,
    ) {
    }
}
