<?php

declare(strict_types=1);

namespace Edition;

/** The parameters of a softmax regression. */
final class Weights
{
    /**
     * @param list<list<float>> $byClass each class's weights, by feature
     * @param list<float> $biases
     */
    public function __construct(public readonly array $byClass, public readonly array $biases)
    {
    }

    public static function zeros(int $classes, int $features): self
    {
        $weights = array_fill(0, $features, 0.0);
        return new self(array_fill(0, $classes, $weights), array_fill(0, $classes, 0.0));
    }

    /**
     * @param list<float> $cells
     * @return list<float> one per class
     */
    public function scores(array $cells): array
    {
        $scores = [];
        foreach ($this->byClass as $class => $weights) {
            $scores[] = Softmax::score($cells, $weights, $this->biases[$class]);
        }
        return $scores;
    }

    /**
     * A trace lists weights by feature and then by class.
     *
     * @return array{weights: list<list<float>>, bias: list<float>}
     */
    public function fields(): array
    {
        $ofFeature = fn (int $feature): array => array_column($this->byClass, $feature);
        return [
            'weights' => array_map($ofFeature, array_keys($this->byClass[0])),
            'bias' => $this->biases,
        ];
    }
}
