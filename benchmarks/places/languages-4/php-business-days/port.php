<?php

date_default_timezone_set('UTC');

const INVOICES = [
    ['2024-03-22', 5], ['2024-04-26', 22], ['2024-12-18', 7],
    ['2025-04-11', 10], ['2025-05-17', 6], ['2025-12-23', 4],
];
const FIXED = ['01-01', '05-01', '12-25', '12-26'];
const EASTER_OFFSETS = [-2, 1, 39];

function easter(int $year): DateTimeImmutable
{
    [$a, $b, $c] = [$year % 19, intdiv($year, 100), $year % 100];
    $lunar = intdiv($b - intdiv($b + 8, 25) + 1, 3);
    $h = (19 * $a + $b - intdiv($b, 4) - $lunar + 15) % 30;
    $w = (32 + 2 * ($b % 4) + 2 * intdiv($c, 4) - $h - $c % 4) % 7;
    $m = intdiv($a + 11 * $h + 22 * $w, 451);
    $n = $h + $w - 7 * $m + 114;
    return (new DateTimeImmutable('today'))->setDate($year, intdiv($n, 31), $n % 31 + 1);
}

function isOpen(DateTimeImmutable $day): bool
{
    if ($day->format('N') >= 6 || in_array($day->format('m-d'), FIXED, true)) {
        return false;
    }
    $offset = (int) easter((int) $day->format('Y'))->diff($day)->format('%r%a');
    return !in_array($offset, EASTER_OFFSETS, true);
}

function addBusinessDays(DateTimeImmutable $day, int $count): DateTimeImmutable
{
    while ($count > 0) {
        $day = $day->modify('+1 day');
        if (isOpen($day)) {
            $count--;
        }
    }
    return $day;
}

foreach (INVOICES as $index => [$text, $terms]) {
    $issued = new DateTimeImmutable($text);
    $due = addBusinessDays($issued, $terms);
    $label = 'invoice ' . ($index + 1);
    echo "$label due: ", $due->format('Y-m-d'), "\n";
    echo "$label week: ", (int) $due->format('W'), "\n";
    echo "$label elapsed: ", $issued->diff($due)->days, "\n";
}
