<?php

declare(strict_types=1);

namespace Edition;

/** How well a model does. */
final class Scoring
{
    /** Adds the model's own steps, then its predictions and its accuracy on both sets. */
    public static function report(
        Trace $trace,
        string $name,
        Model $model,
        Samples $train,
        Samples $test,
    ): void {
        $onTrain = self::predictions($model, $train->rows);
        $onTest = self::predictions($model, $test->rows);
        $model->addSteps($trace, $name);
        $trace->step("$name/predictions", ['train' => $onTrain, 'test' => $onTest]);
        $trace->step("$name/accuracy", [
            'train' => self::accuracy($onTrain, $train),
            'test' => self::accuracy($onTest, $test),
        ]);
    }

    /**
     * @param list<list<float>> $rows
     * @return list<string>
     */
    public static function predictions(Model $model, array $rows): array
    {
        return array_map($model->predict(...), $rows);
    }

    /** @param list<string> $predictions */
    public static function accuracy(array $predictions, Samples $samples): float
    {
        return count(array_intersect_assoc($predictions, $samples->labels)) / count($samples);
    }
}
