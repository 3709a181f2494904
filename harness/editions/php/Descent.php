<?php

declare(strict_types=1);

namespace Edition;

/** Full-batch gradient descent on one training set. */
final class Descent
{
    /** @var list<list<float>> */
    private readonly array $columns;

    /** @param list<int> $targets each row's class, as an index */
    public function __construct(
        private readonly Samples $train,
        private readonly array $targets,
        private readonly float $rate,
        private readonly Rules $rules,
    ) {
        $this->columns = $train->byColumn();
    }

    public function epoch(Weights $weights): Epoch
    {
        $exp = $this->rules->exp(...);
        $shifted = $exponentials = $likelihoods = $errors = [];
        foreach ($this->train->rows as $row => $cells) {
            $shifted[$row] = Softmax::shifted($weights->scores($cells));
            $exponentials[$row] = array_map($exp, $shifted[$row]);
            $probabilities = Softmax::proportions($exponentials[$row]);
            $likelihoods[$row] = Softmax::likelihood($probabilities, $this->targets[$row]);
            $errors[$row] = Softmax::errors($probabilities, $this->targets[$row]);
        }
        return new Epoch(
            before: $weights,
            exp: ['asked' => $shifted, 'answered' => $exponentials],
            likelihoods: $likelihoods,
            after: $this->updated($weights, $errors),
        );
    }

    /** @param list<list<float>> $errorsByRow */
    private function updated(Weights $old, array $errorsByRow): Weights
    {
        $rows = count($errorsByRow);
        $byClass = $biases = [];
        foreach ($old->byClass as $class => $weights) {
            $errors = array_column($errorsByRow, $class);
            foreach ($weights as $feature => $weight) {
                $gradient = Softmax::gradient($this->columns[$feature], $errors);
                $byClass[$class][] = Softmax::descend($weight, $gradient, $this->rate, $rows);
            }
            $bias = $old->biases[$class];
            $biases[] = Softmax::descend($bias, array_sum($errors), $this->rate, $rows);
        }
        return new Weights($byClass, $biases);
    }
}
