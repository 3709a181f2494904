<?php
declare(strict_types=1);

const GRAVITY = 9.81;
const GAS_CP = 1080.0;
const SITE_PRESSURE = 98400.0;
const SECTIONS = [
    ['length' => 0.9, 'slope' => 90, 'bore' => 0.15, 'u' => 7.5, 'zeta' => 0.5, 'exposed' => false],
    ['length' => 1.2, 'slope' => 45, 'bore' => 0.15, 'u' => 6.8, 'zeta' => 0.7, 'exposed' => false],
    ['length' => 3.4, 'slope' => 90, 'bore' => 0.18, 'u' => 2.1, 'zeta' => 0.3, 'exposed' => false],
    ['length' => 2.3, 'slope' => 90, 'bore' => 0.18, 'u' => 2.9, 'zeta' => 1.1, 'exposed' => true],
];

function gasDensity(float $celsius, float $r = 287.05): float
{
    return SITE_PRESSURE / ($r * ($celsius + 273.15));
}

function darcyFactor(float $massFlow, float $bore, float $celsius): float
{
    $mu = 1.5e-5 + 4.7e-8 * $celsius - 2e-11 * $celsius ** 2;
    $re = 4 * $massFlow / (M_PI * $bore * $mu);
    return $re < 2300
        ? 64 / $re
        : 0.25 / log10(0.001 / (3.7 * $bore) + 5.74 / $re ** 0.9) ** 2;
}

final class Firing
{
    public function __construct(private float $inlet, public readonly float $outside, private float $damper) {}

    public function traverse(float $massFlow): array
    {
        $gas = $this->inlet;
        $lift = $loss = 0.0;
        $airDensity = gasDensity($this->outside);
        foreach (SECTIONS as $section) {
            ['length' => $length, 'bore' => $bore] = $section;
            $ambient = $section['exposed'] ? $this->outside : 19.0;
            $ntu = $section['u'] * M_PI * $bore * $length / ($massFlow * GAS_CP);
            $decay = exp(-$ntu);
            $mean = $ambient + ($gas - $ambient) * (1 - $decay) / $ntu;
            $rho = gasDensity($mean, 284.0);
            $velocity = $massFlow / ($rho * M_PI * $bore ** 2 / 4);
            $rise = $length * sin(deg2rad($section['slope']));
            $lift += GRAVITY * $rise * ($airDensity - $rho);
            $resistance = darcyFactor($massFlow, $bore, $mean) * $length / $bore + $section['zeta'];
            $loss += $resistance * $rho * $velocity ** 2 / 2;
            $gas = $ambient + ($gas - $ambient) * $decay;
        }
        return ['lift' => $lift, 'loss' => $loss, 'top' => $gas];
    }

    public function steadyFlow(): float
    {
        $massFlow = 0.01;
        foreach (range(1, 40) as $_) {
            ['lift' => $lift, 'loss' => $loss] = $this->traverse($massFlow);
            $massFlow *= ($lift / ($loss + $this->damper * $massFlow ** 2)) ** 0.3;
        }
        return $massFlow;
    }
}

$firings = [
    'winter' => new Firing(260, -8, 9e4),
    'spring' => new Firing(190, 12, 1.5e5),
    'slumber' => new Firing(110, 3, 1.2e6),
];
foreach ($firings as $name => $firing) {
    $massFlow = $firing->steadyFlow();
    $state = $firing->traverse($massFlow);
    $waste = $massFlow * GAS_CP * ($state['top'] - $firing->outside);
    foreach (['flow' => 1000 * $massFlow, ...$state, 'waste' => $waste] as $key => $value) {
        printf("%s_%s %.10f\n", $name, $key, $value);
    }
}
