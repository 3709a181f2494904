<?php

function duration_label(float $seconds): string
{
    if ($seconds < 0 || $seconds > 1e9) {
        throw new InvalidArgumentException('duration out of range');
    }
    $left = (int) floor($seconds);
    $parts = [];
    foreach (['d' => 86400, 'h' => 3600, 'm' => 60, 's' => 1] as $unit => $size) {
        if ($left >= $size) {
            $parts[] = intdiv($left, $size) . $unit;
            $left %= $size;
        }
    }
    return $parts ? implode(' ', $parts) : '0s';
}
