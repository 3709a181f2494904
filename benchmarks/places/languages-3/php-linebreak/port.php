<?php
// Greedy and minimum-raggedness line breaking.

const PARAGRAPH = 'When the rain stopped we walked down to the harbour and watched a small '
    . 'fishing boat unload its catch while gulls circled overhead and an old man '
    . 'mended nets beside the lighthouse steps';

function wrapGreedy(array $words, int $columns): array
{
    $rows = [];
    $current = array_shift($words);
    foreach ($words as $word) {
        if (strlen($current) + 1 + strlen($word) <= $columns) {
            $current .= ' ' . $word;
        } else {
            $rows[] = $current;
            $current = $word;
        }
    }
    $rows[] = $current;
    return $rows;
}

function wrapBalanced(array $words, int $columns): array
{
    $count = count($words);
    $best = array_fill(0, $count, INF);
    $best[$count] = 0;
    $breakAt = array_fill(0, $count, $count);
    for ($first = $count - 1; $first >= 0; $first--) {
        $used = -1;
        for ($last = $first; $last < $count; $last++) {
            $used += strlen($words[$last]) + 1;
            if ($used > $columns) {
                break;
            }
            $badness = $last === $count - 1 ? 0 : ($columns - $used) ** 2;
            $candidate = $badness + $best[$last + 1];
            if ($candidate < $best[$first]) {
                $best[$first] = $candidate;
                $breakAt[$first] = $last + 1;
            }
        }
    }
    $rows = [];
    for ($start = 0; $start < $count; $start = $breakAt[$start]) {
        $rows[] = implode(' ', array_slice($words, $start, $breakAt[$start] - $start));
    }
    return $rows;
}

function raggedness(array $rows, int $columns): int
{
    $body = array_slice($rows, 0, -1);
    return array_sum(array_map(fn($row) => ($columns - strlen($row)) ** 2, $body));
}

$words = explode(' ', PARAGRAPH);
foreach ([16, 22, 28, 36] as $columns) {
    $layouts = [
        'greedy' => wrapGreedy($words, $columns),
        'balanced' => wrapBalanced($words, $columns),
    ];
    foreach ($layouts as $method => $rows) {
        $score = raggedness($rows, $columns);
        printf("width %d %s: %d lines, raggedness %d\n", $columns, $method, count($rows), $score);
    }
}
foreach (wrapBalanced($words, 28) as $index => $row) {
    printf("line %d: %s\n", $index + 1, $row);
}
