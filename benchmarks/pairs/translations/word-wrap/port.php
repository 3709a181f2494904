<?php

const TEXT = 'The night train leaves the coast at ten and climbs through the pine '
    . 'forest until the lights of the valley towns are far below and only '
    . 'the guard is still awake to see the snow';

function wrap(string $text, int $width): array
{
    $lines = [];
    $current = '';
    foreach (explode(' ', $text) as $word) {
        if ($current === '') {
            $current = $word;
        } elseif (strlen($current) + 1 + strlen($word) <= $width) {
            $current .= ' ' . $word;
        } else {
            $lines[] = $current;
            $current = $word;
        }
    }
    return $lines;
}

function raggedness(array $lines, int $width): int
{
    return array_sum(array_map(fn ($line) => ($width - strlen($line)) ** 2, $lines));
}

foreach ([16, 24, 32, 48] as $width) {
    $lines = wrap(TEXT, $width);
    printf("width %d: lines %d raggedness %d\n", $width, count($lines), raggedness($lines, $width));
}
