<?php
const DELTA = 0.5;
function loss($x) {
    $size = abs($x);
    if ($size > DELTA) return 1.5 * ($size - 0.75);
    return 0.5 * $x * $x;
}
foreach ([0.7312, -1.1937, 1.3771] as $x) echo json_encode(loss($x)), "\n";
