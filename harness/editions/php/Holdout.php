<?php

declare(strict_types=1);

namespace Edition;

/** From a table to a training and a test set with no empty cells. */
final class Holdout
{
    /** @return array{Samples, Samples} the training set and the test set */
    public static function prepare(Samples $data, int $seed, float $testShare, Trace $trace): array
    {
        $shuffled = self::shuffle($seed, count($data));
        $rows = self::divide($shuffled, $testShare);
        if ($rows['train'] === [] || $rows['test'] === []) {
            throw new BadRequest('the hold-out leaves no training rows or no test rows');
        }
        [$train, $test] = [$data->take($rows['train']), $data->take($rows['test'])];
        [$train, $test, $means] = self::impute($train, $test);

        $trace->step('data/cells', ['rows' => count($data), 'checksum' => self::checksum($data)]);
        $trace->step('data/shuffle', ['rows' => $shuffled]);
        $trace->step('data/holdout', $rows);
        $trace->step('data/means', ['values' => $means]);
        return [$train, $test];
    }

    /** @return list<int> */
    public static function shuffle(int $seed, int $size): array
    {
        return (new Random($seed))->permutation($size);
    }

    /**
     * @param list<int> $rows
     * @return array{train: list<int>, test: list<int>}
     */
    public static function divide(array $rows, float $testShare): array
    {
        if (!($testShare >= 0.0 && $testShare <= 1.0)) {
            throw new BadRequest('test_share must be from 0 to 1');
        }
        $kept = count($rows) - (int) ceil(count($rows) * $testShare);
        return ['train' => array_slice($rows, 0, $kept), 'test' => array_slice($rows, $kept)];
    }

    /**
     * Fills both sets from the training means, so that nothing leaks from the test set.
     *
     * @return array{Samples, Samples, list<float>} both sets, and the means
     */
    public static function impute(Samples $train, Samples $test): array
    {
        $means = array_map(self::mean(...), $train->byColumn());
        $orMean = static fn (?float $cell, float $mean): float => $cell ?? $mean;
        $fill = static fn (array $cells): array => array_map($orMean, $cells, $means);
        return [$train->mapCells($fill), $test->mapCells($fill), $means];
    }

    /**
     * The mean of the known cells. They are summed in the order given, which the last bit shows.
     *
     * @param list<?float> $cells
     */
    public static function mean(array $cells): float
    {
        $known = array_filter($cells, is_float(...));
        if ($known === []) {
            throw new BadRequest('a column is empty in every training row');
        }
        return array_sum($known) / count($known);
    }

    private static function checksum(Samples $data): int
    {
        $hash = 0;
        foreach ($data->rows as $cells) {
            foreach (unpack('N*', pack('E*', ...array_filter($cells, is_float(...)))) as $word) {
                $hash = ($hash * 31 + $word) & 0xFFFFFFFF;
            }
        }
        return $hash;
    }
}
