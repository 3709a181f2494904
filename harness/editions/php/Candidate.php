<?php

declare(strict_types=1);

namespace Edition;

/** A kind of model with its settings, which a search can try. */
interface Candidate
{
    /** The model's name in a trace. */
    public function kind(): string;

    /** The rows as the model sees them, in training and in prediction alike. */
    public function features(Samples $samples): Samples;

    public function fit(Samples $features, EpochDetail $detail, Rules $rules): Model;
}
