<?php
function resistance($x, $y) {
    return 0.61 * $y * $x * $x;
}
foreach ([[12.3371, 0.41213], [31.9123, 0.52377]] as [$fast, $wide]) {
    echo json_encode(resistance($wide, $fast)), "\n";
}
