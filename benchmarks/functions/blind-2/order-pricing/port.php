<?php
function order_total(array $listPrices, array $specials, array $basket): array
{
    $prices = $listPrices + $specials;
    $total = 0;
    $unknown = [];
    foreach ($basket as $item) {
        if (array_key_exists($item, $prices)) {
            $total += $prices[$item];
        } else {
            $unknown[] = $item;
        }
    }
    return ['total' => $total, 'unknown' => $unknown];
}
