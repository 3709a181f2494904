<?php
// First-order exothermic reaction in a cooled batch reactor.
ini_set("precision", "-1");

const FACTOR = 4.1e6;
const ACTIVATION = 52000.0;
const GAS = 8.314;

function simulate(float $concentration, float $temperature, float $jacket): float
{
    $rate = function (float $concentration) use ($temperature): float {
        $k = FACTOR * exp(-ACTIVATION / (GAS * $temperature));
        return $k * $concentration;
    };

    $start = $concentration;
    $dt = 4.0;
    for ($step = 1; $step < 31; $step++) {
        $used = $rate($concentration) * $dt;
        $concentration -= $used;
        $temperature += 14.5 * $used - 0.006 * ($temperature - $jacket) * $dt;
        if ($step % 6 === 0) {
            echo "step $step conc $concentration temp $temperature\n";
        }
    }
    return 1 - $concentration / $start;
}

$conversion = simulate(1.8, 305.0, 298.0);
echo "conversion $conversion\n";
