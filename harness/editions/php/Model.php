<?php

declare(strict_types=1);

namespace Edition;

/** What every fitted model can do. */
interface Model
{
    /** @param list<float> $cells */
    public function predict(array $cells): string;

    /** Adds the steps that record how the model was fitted. */
    public function addSteps(Trace $trace, string $name): void;
}
