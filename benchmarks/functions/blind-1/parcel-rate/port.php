<?php

function parcel_rate(array $sidesCm, float $weightKg, float $ratePerKg): float
{
    if (count($sidesCm) !== 3 || min($sidesCm) <= 0 || $weightKg <= 0) {
        throw new InvalidArgumentException('need three positive sides and a positive weight');
    }
    sort($sidesCm);
    $billable = ceil(max($weightKg, array_product($sidesCm) / 5000));
    $surcharge = match (true) {
        $sidesCm[2] > 120 => 18,
        $weightKg > 25 => 12,
        default => 0,
    };
    return 4.5 + $billable * $ratePerKg + $surcharge;
}
