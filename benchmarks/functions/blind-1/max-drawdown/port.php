<?php

function max_drawdown(array $prices): float
{
    $peak = 0.0;
    $worst = 0.0;
    foreach (array_map('floatval', $prices) as $price) {
        if ($price <= 0) {
            throw new InvalidArgumentException('prices must be positive');
        }
        if ($price > $peak) {
            $peak = $price;
        } else {
            $worst = max($worst, ($peak - $price) / $peak);
        }
    }
    return $worst;
}
