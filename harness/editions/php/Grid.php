<?php

declare(strict_types=1);

namespace Edition;

/** The candidates of a search, and the order in which it tries them. */
final class Grid
{
    /** @return list<Candidate> */
    public static function candidates(Fields $given, int $columns): array
    {
        $ofModel = static fn (string $model): array => match ($model) {
            'softmax' => self::regressions($given, $columns),
            'tree' => self::trees($given),
            default => throw new BadRequest("unknown model $model"),
        };
        $grid = array_merge(...array_map($ofModel, $given->texts('models')));
        return $grid ?: throw new BadRequest('the search has no candidates');
    }

    /**
     * @param int $draws 0 for the whole grid, in order
     * @return list<int> indices into a grid of $size candidates
     */
    public static function searchOrder(int $size, int $draws, int $seed): array
    {
        if ($draws === 0) {
            return range(0, $size - 1);
        }
        return array_slice((new Random($seed))->permutation($size), 0, $draws);
    }

    /** @return list<SoftmaxCandidate> */
    private static function regressions(Fields $given, int $columns): array
    {
        $epochs = $given->integer('epochs', least: 2);
        $candidates = [];
        foreach ($given->texts('bases') as $text) {
            $basis = Basis::parse($text, $columns);
            foreach ($given->floats('rates') as $rate) {
                $candidates[] = new SoftmaxCandidate($basis, $rate, $epochs);
            }
        }
        return $candidates;
    }

    /** @return list<TreeCandidate> */
    private static function trees(Fields $given): array
    {
        $limitedTo = static fn (int $depth): TreeCandidate => new TreeCandidate($depth);
        return array_map($limitedTo, $given->integers('depths'));
    }
}
