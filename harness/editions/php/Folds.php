<?php

declare(strict_types=1);

namespace Edition;

/** The splitters. Each gives every fold the positions that it validates on. */
final class Folds
{
    /** @return list<list<int>> */
    public static function of(Samples $train, Fields $given): array
    {
        $random = new Random($given->integer('seed'));
        [$size, $count] = [count($train), $given->integer('folds', least: 2)];
        $folds = match ($splitter = $given->text('splitter')) {
            'kfold' => self::blocks($random->permutation($size), $count),
            'stratified' => self::dealt(self::byLabel($random->permutation($size), $train), $count),
            'shuffle' => self::reshuffled($random, $size, $count, $given->float('test_share')),
            default => throw new BadRequest("unknown splitter $splitter"),
        };
        foreach ($folds as $positions) {
            if ($positions === [] || count($positions) === $size) {
                throw new BadRequest('a fold has no rows to validate on, or none to train on');
            }
        }
        return $folds;
    }

    /**
     * @param list<int> $positions
     * @return list<list<int>> the first blocks take one each of what is left over
     */
    private static function blocks(array $positions, int $count): array
    {
        [$size, $leftOver] = [intdiv(count($positions), $count), count($positions) % $count];
        $folds = [];
        for ($fold = 0; $fold < $count; $fold++) {
            $folds[] = array_splice($positions, 0, $fold < $leftOver ? $size + 1 : $size);
        }
        return $folds;
    }

    /**
     * @param list<int> $positions
     * @return list<int> grouped by label, with the labels in the order first seen
     */
    private static function byLabel(array $positions, Samples $train): array
    {
        $groups = [];
        foreach ($positions as $position) {
            $groups[$train->labels[$position]][] = $position;
        }
        return array_merge(...array_values($groups));
    }

    /**
     * @param list<int> $positions
     * @return list<list<int>>
     */
    private static function dealt(array $positions, int $count): array
    {
        $folds = array_fill(0, $count, []);
        foreach ($positions as $turn => $position) {
            $folds[$turn % $count][] = $position;
        }
        return $folds;
    }

    /** @return list<list<int>> */
    private static function reshuffled(Random $random, int $size, int $count, float $share): array
    {
        $folds = [];
        while (count($folds) < $count) {
            $folds[] = Holdout::divide($random->permutation($size), $share)['test'];
        }
        return $folds;
    }
}
