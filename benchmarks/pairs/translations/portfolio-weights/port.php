<?php
const NAMES = ["bonds", "property", "equity", "gold"];
const RETURNS = [0.032, 0.054, 0.081, 0.027];
const RISKS = [0.047, 0.113, 0.172, 0.149];
const CORRELATION = 0.28;

function main() {
    $weights = array_map(fn($risk) => 1 / $risk, RISKS);
    $total = array_sum($weights);
    foreach ($weights as &$w) {
        $w /= $total;
    }
    $expected = 0.0;
    foreach ($weights as $i => $w) {
        $expected += $w * RETURNS[$i];
        echo NAMES[$i] . " weight " . json_encode($w) . "\n";
    }
    $variance = 0.0;
    for ($i = 0; $i < count($weights); $i++) {
        for ($j = 0; $j < count($weights); $j++) {
            $rho = $i === $j ? 1.0 : CORRELATION;
            $variance += $weights[$i] * $weights[$j] * RISKS[$i] * RISKS[$j] * $rho;
        }
    }
    $risk = sqrt($variance);
    echo "expected " . json_encode($expected) . "\n";
    echo "risk " . json_encode($risk) . "\n";
    echo "sharpe " . json_encode(($expected - 0.015) / $risk) . "\n";
}

main();
