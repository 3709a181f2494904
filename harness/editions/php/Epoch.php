<?php

declare(strict_types=1);

namespace Edition;

/** One pass of gradient descent, with all that a replay needs to repeat it. */
final class Epoch
{
    /**
     * @param array{asked: list<list<float>>, answered: list<list<float>>} $exp
     * @param array{asked: list<float>, answered: list<float>} $log
     */
    public function __construct(
        private readonly Weights $before,
        private readonly array $exp,
        private readonly array $log,
        public readonly float $loss,
        public readonly Weights $after,
    ) {
    }

    public function addSteps(Trace $trace, string $name): void
    {
        $trace->step("$name/in", $this->before->fields());
        $trace->step("$name/exp", $this->exp);
        $trace->step("$name/log", $this->log);
        $trace->step($name, ['loss' => $this->loss]);
        $trace->step("$name/out", $this->after->fields());
    }
}
