<?php
function box($w, $h) {
    return ['wide' => $h, 'deep' => $w];
}
function moment($b) {
    return $b['wide'] * $b['deep'] ** 3 / 12;
}
foreach ([[0.3371, 0.41213], [0.9123, 1.52377]] as [$w, $h]) echo json_encode(moment(box($w, $h))), "\n";
