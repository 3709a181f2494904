<?php
function loyalty_points(array $purchasesCents, int $multiplier): int
{
    $points = 0;
    foreach ($purchasesCents as $cents) {
        if ($cents > 0) {
            $points += (int) round($cents * $multiplier / 100);
        }
    }
    return min($points, 50000);
}
