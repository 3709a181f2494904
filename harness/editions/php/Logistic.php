<?php

declare(strict_types=1);

namespace Edition;

/** Softmax regression. */
final class Logistic implements Model
{
    /**
     * @param list<string> $classes
     * @param list<Epoch|float> $history the whole epochs, and the loss of each other one
     */
    private function __construct(
        private readonly array $classes,
        private readonly Weights $weights,
        private readonly array $history,
    ) {
    }

    public static function fit(Samples $train, float $rate, int $epochs, Rules $rules): self
    {
        $classes = Softmax::classes($train->labels, $rules);
        $places = array_flip($classes);
        $targets = array_map(static fn (string $label): int => $places[$label], $train->labels);
        $descent = new Descent($train, $targets, $rate, $rules);

        $wholeEpochs = [0, 1, intdiv($epochs, 2), $epochs - 1];
        $weights = Weights::zeros(count($classes), count($train->columns));
        $history = [];
        for ($number = 0; $number < $epochs; $number++) {
            $epoch = $descent->epoch($weights);
            $history[] = in_array($number, $wholeEpochs, true) ? $epoch : $epoch->loss;
            $weights = $epoch->after;
        }
        return new self($classes, $weights, $history);
    }

    public function predict(array $cells): string
    {
        return $this->classes[Softmax::argmax($this->weights->scores($cells))];
    }

    public function addSteps(Trace $trace, string $name): void
    {
        $trace->step("$name/classes", ['labels' => $this->classes]);
        foreach ($this->history as $number => $entry) {
            if ($entry instanceof Epoch) {
                $entry->addSteps($trace, "$name/epoch/$number");
            } else {
                $trace->step("$name/epoch/$number", ['loss' => $entry]);
            }
        }
        $trace->step("$name/model", $this->weights->fields());
    }
}
