<?php

function station_means(array $readings): array
{
    return array_map(function (array $series): ?float {
        $present = array_filter($series);
        return $present ? array_sum($present) / count($present) : null;
    }, $readings);
}
