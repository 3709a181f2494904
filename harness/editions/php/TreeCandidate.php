<?php

declare(strict_types=1);

namespace Edition;

/** A tree on all columns, with a depth limit. */
final class TreeCandidate implements Candidate
{
    public function __construct(private readonly int $maxDepth)
    {
    }

    public function kind(): string
    {
        return 'tree';
    }

    public function features(Samples $samples): Samples
    {
        return $samples;
    }

    public function fit(Samples $features, EpochDetail $detail, Rules $rules): Tree
    {
        return Tree::fit($features, $this->maxDepth, $rules);
    }
}
