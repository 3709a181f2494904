<?php
function luhn_valid(string $number): bool
{
    $digits = str_replace([' ', '-'], '', $number);
    if (!preg_match('/\A[0-9]{2,}\z/', $digits)) {
        return false;
    }
    $total = 0;
    foreach (str_split(strrev($digits)) as $i => $ch) {
        $d = (int) $ch * ($i % 2 ? 2 : 1);
        $total += $d > 9 ? $d - 9 : $d;
    }
    return $total % 10 === 0;
}
