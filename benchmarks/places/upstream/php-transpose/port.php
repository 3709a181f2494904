<?php
$grid = array_fill(0, 3, [0, 0, 0]);
for ($i = 0; $i < 3; $i++) for ($j = 0; $j < 3; $j++)
    $grid[$j][$i] = ($i + 1.317) * ($j + 0.219) ** 2;
$v = [1.171, -0.533, 2.019];
for ($i = 0; $i < 3; $i++) {
    $s = 0;
    for ($j = 0; $j < 3; $j++) $s += $grid[$i][$j] * $v[$j];
    echo json_encode($s), "\n";
}
