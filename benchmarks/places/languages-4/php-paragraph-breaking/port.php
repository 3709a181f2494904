<?php

const TEXT = 'The harbour lights came on one by one as the last ferry of the evening turned '
    . 'slowly past the breakwater and a thin cold rain began to fall on the empty market';

function breakLines(array $words, int $width): array
{
    $n = count($words);
    $cost = [$n => 0];
    $end = [];
    for ($i = $n - 1; $i >= 0; $i--) {
        $cost[$i] = PHP_INT_MAX;
        $length = -1;
        for ($j = $i; $j < $n; $j++) {
            $length += strlen($words[$j]) + 1;
            if ($length > $width) {
                break;
            }
            $penalty = $j === $n - 1 ? 0 : ($width - $length) ** 2;
            if ($cost[$j + 1] + $penalty < $cost[$i]) {
                $cost[$i] = $cost[$j + 1] + $penalty;
                $end[$i] = $j + 1;
            }
        }
    }
    $lines = [];
    for ($i = 0; $i < $n; $i = $end[$i]) {
        $lines[] = array_slice($words, $i, $end[$i] - $i);
    }
    return [$cost[0], $lines];
}

function justify(array $words, int $width): string
{
    $gaps = count($words) - 1;
    if ($gaps === 0) {
        return str_pad($words[0], $width, '_');
    }
    $spare = $width - strlen(implode($words));
    $line = array_shift($words);
    foreach ($words as $k => $word) {
        $size = intdiv($spare, $gaps) + ($k < $spare % $gaps ? 1 : 0);
        $line .= str_repeat('_', $size) . $word;
    }
    return $line;
}

foreach ([18, 24, 31, 40] as $width) {
    [$cost, $lines] = breakLines(explode(' ', TEXT), $width);
    echo "width $width cost: $cost\n";
    echo "width $width lines: ", count($lines), "\n";
    foreach (array_slice($lines, 0, 3) as $k => $line) {
        printf("width %d line %d: %s\n", $width, $k + 1, justify($line, $width));
    }
    echo "width $width last: ", implode('_', end($lines)), "\n";
}
