<?php
// A district's funding formula for schools, with a floor and a cap on gains.

const RATES = ['primary' => 3562.0, 'lower' => 5022.0, 'upper' => 5661.0];
const DEFAULTS = ['meals' => 0.12, 'language' => 0.03, 'miles' => 1.0, 'area' => 1.0];
const LUMP_SUM = 134400.0;
const BUDGET = 14_150_000.0;

function clamp(float $value, float $low, float $high): float
{
    return max($low, min($value, $high));
}

final class School
{
    private array $profile;

    public function __construct(private array $roll, private float $previous, array $details)
    {
        $this->profile = array_merge(DEFAULTS, $details);
    }

    private function pupils(): int
    {
        return array_sum($this->roll);
    }

    private function sparsity(): float
    {
        $distance = clamp(($this->profile['miles'] - 1.6) / 0.4, 0.0, 1.0);
        $size = clamp(2 - $this->pupils() / 75, 0.0, 1.0);
        return 57100.0 * $distance * $size;
    }

    public function formulaPerPupil(): float
    {
        $basic = 0.0;
        foreach ($this->roll as $stage => $count) {
            $basic += RATES[$stage] * $count;
        }
        ['meals' => $meals, 'language' => $language, 'area' => $area] = $this->profile;
        $needs = $this->pupils() * (1310.0 * $meals + 590.0 * $language);
        $fixed = LUMP_SUM + $this->sparsity();
        return ($basic + $needs + $fixed) * $area / $this->pupils();
    }

    public function grant(float $cap): float
    {
        $change = $this->formulaPerPupil() / $this->previous - 1;
        return $this->previous * (1 + clamp($change, 0.005, $cap)) * $this->pupils();
    }
}

function totalCost(array $schools, float $cap): float
{
    return array_sum(array_map(fn (School $school) => $school->grant($cap), $schools));
}

function affordableCap(array $schools, float $budget): float
{
    [$low, $high] = [0.005, 0.25];
    for ($step = 0; $step < 60; $step++) {
        $middle = ($low + $high) / 2;
        if (totalCost($schools, $middle) > $budget) {
            $high = $middle;
        } else {
            $low = $middle;
        }
    }
    return $low;
}

$schools = [
    'ashby' => new School(['primary' => 212], 4610.0, ['meals' => 0.31, 'language' => 0.14]),
    'brook' => new School(['primary' => 87], 5890.0, ['miles' => 2.7]),
    'castle' => new School(['lower' => 540, 'upper' => 335], 5540.0, ['meals' => 0.24, 'area' => 1.037]),
    'dale' => new School(['primary' => 118], 4720.0, ['miles' => 1.85, 'meals' => 0.08]),
    'elm' => new School(['primary' => 190, 'lower' => 410, 'upper' => 262], 5480.0, ['language' => 0.21, 'area' => 1.018]),
];

$cap = affordableCap($schools, BUDGET * (1 - 0.155));
printf("gains_cap %.11f\n", $cap);
foreach ($schools as $name => $school) {
    printf("%s formula_per_pupil %.7f\n", $name, $school->formulaPerPupil());
    printf("%s grant %.4f\n", $name, $school->grant($cap));
}
printf("uncapped_cost %.4f\n", totalCost($schools, 1.0));
