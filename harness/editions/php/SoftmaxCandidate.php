<?php

declare(strict_types=1);

namespace Edition;

/** Softmax regression on a basis, with a learning rate. */
final class SoftmaxCandidate implements Candidate
{
    public function __construct(
        private readonly Basis $basis,
        private readonly float $rate,
        private readonly int $epochs,
    ) {
    }

    public function kind(): string
    {
        return 'softmax';
    }

    public function features(Samples $samples): Samples
    {
        return $this->basis->apply($samples);
    }

    public function fit(Samples $features, EpochDetail $detail, Rules $rules): Logistic
    {
        return Logistic::fit($features, $this->rate, $this->epochs, $detail, $rules);
    }
}
