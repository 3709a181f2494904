<?php
function polar($x, $y) {
    return [atan2($y, $x), hypot($x, $y)];
}
foreach ([[1.3371, 0.41213], [3.9123, 1.52377]] as [$x, $y]) {
    [$radius, $angle] = polar($x, $y);
    echo json_encode($radius * 2 + $angle / 3), "\n";
}
