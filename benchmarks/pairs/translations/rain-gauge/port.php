<?php

const ROWS = [
    '4,12,,7,3,1,9',
    '0,5,18,0,,2,6',
    '11,,,8,14,3,2',
    '1,0,0,22,5,,4',
];

function readings(string $row): array
{
    $cells = explode(',', $row);
    $present = array_values(array_filter($cells));
    return array_map('intval', $present);
}

function lowerMedian(array $values): int
{
    sort($values);
    return $values[intdiv(count($values) - 1, 2)];
}

function sharpestRise(array $values): int
{
    $rise = 0;
    for ($i = 1; $i < count($values); $i++) {
        $rise = max($rise, $values[$i] - $values[$i - 1]);
    }
    return $rise;
}

$month = [];
foreach (ROWS as $row) {
    array_push($month, ...readings($row));
}
echo 'total ', array_sum($month), "\n";
echo 'median ', lowerMedian($month), "\n";
echo 'sharpest rise ', sharpestRise($month), "\n";
