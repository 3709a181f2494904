<?php

declare(strict_types=1);

// Splits a hotel's rooms among the morning's attendants and counts the linen.

const ROOMS = '101:K:dep:2 102:T:stay:3 104:T:dep:1 107:K:stay:1 110:S:dep:5 '
    . '201:K:stay:6 203:T:dep:4 204:K:dep:1 208:S:stay:2 211:T:stay:4 '
    . '302:S:dep:3 305:K:dep:7 306:T:stay:9 309:K:stay:2 312:T:dep:2';
const CLEAN_MINUTES = ['K' => 28, 'T' => 33, 'S' => 52];
const SHEETS = ['K' => 2, 'T' => 4, 'S' => 6];
const ATTENDANTS = ['Ines', 'Marek', 'Odile', 'Tariq'];
const FLOOR_CHANGE = 6;

final class Job
{
    public function __construct(
        public readonly int $room,
        public readonly int $minutes,
        public readonly int $sheets,
    ) {
    }

    public static function fromEntry(string $entry): self
    {
        [$room, $kind, $status, $nights] = sscanf($entry, '%d:%[A-Z]:%[a-z]:%d');
        $departing = $status === 'dep';
        $changeLinen = $departing || $nights % 3 === 0;
        $minutes = $departing
            ? CLEAN_MINUTES[$kind] + 2 * min($nights - 1, 4)
            : intdiv(CLEAN_MINUTES[$kind] * 3, 5) + ($changeLinen ? 7 : 0);

        return new self($room, $minutes, $changeLinen ? SHEETS[$kind] : 0);
    }
}

/** @param Job[] $jobs */
function workload(array $jobs): int
{
    $floors = array_unique(array_map(fn (Job $job) => intdiv($job->room, 100), $jobs));

    return array_sum(array_column($jobs, 'minutes')) + FLOOR_CHANGE * max(0, count($floors) - 1);
}

/** @return array<string, Job[]> */
function assignBoards(array $jobs): array
{
    usort($jobs, fn (Job $a, Job $b) => $b->minutes <=> $a->minutes ?: $a->room <=> $b->room);
    $boards = array_fill_keys(ATTENDANTS, []);
    foreach ($jobs as $job) {
        $trial = array_map(fn (array $board) => workload([...$board, $job]), $boards);
        $chosen = array_search(min($trial), $trial, true);
        $boards[$chosen][] = $job;
    }

    return $boards;
}

$boards = assignBoards(array_map(Job::fromEntry(...), explode(' ', ROOMS)));
$loads = array_map(workload(...), $boards);
$bundles = 0;

foreach ($boards as $name => $jobs) {
    $sheets = array_sum(array_column($jobs, 'sheets'));
    $bundles += (int) ceil($sheets / 5);
    echo "$name rooms: ", count($jobs), PHP_EOL;
    echo "$name first room: ", min(array_column($jobs, 'room')), PHP_EOL;
    echo "$name minutes: {$loads[$name]}", PHP_EOL;
    echo "$name sheets: $sheets", PHP_EOL;
}

echo 'spread: ', max($loads) - min($loads), PHP_EOL;
echo "linen bundles: $bundles", PHP_EOL;
