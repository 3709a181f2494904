<?php
const K = [0.0417, -0.2291, 1.3713];
function poly($x) {
    $r = 0.0;
    foreach (K as $c) $r = $r * $x + $c;
    return $r;
}
foreach ([0.7312, 1.1937] as $x) echo json_encode(poly($x)), "\n";
