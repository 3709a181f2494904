<?php
const RECORDS = [
    "R1074504218", "R1091503622", "B2063011540", "B2124509835",
    "G3081002712", "G3173503109", "R1221004415", "B2195510228",
];

function decode($record) {
    $line = substr($record, 0, 2);
    $hour = (int) substr($record, 2, 2);
    $minute = (int) substr($record, 4, 6);
    $duration = (int) substr($record, 6, 3);
    $stops = (int) substr($record, 9);
    return [$line, $hour * 60 + $minute, $duration, $stops];
}

function clock($minutes) {
    return sprintf("%02d:%02d", intdiv($minutes, 60) % 24, $minutes % 60);
}

function main() {
    $busy = [];
    foreach (RECORDS as $record) {
        [$line, $start, $duration, $stops] = decode($record);
        $busy[$line] = ($busy[$line] ?? 0) + $duration;
        echo "$line leaves " . clock($start) . " arrives " . clock($start + $duration) . " stops $stops\n";
    }
    foreach ($busy as $line => $minutes) {
        echo "$line running $minutes\n";
    }
}

main();
