<?php
// One lift serving calls with a sweep policy.

const MAX_LOAD = 3;
const SECONDS_PER_FLOOR = 2;
const DOOR_SECONDS = 5;

class Passenger
{
    public int $inAt = -1;
    public int $outAt = -1;

    public function __construct(
        public string $name,
        public int $calledAt,
        public int $from,
        public int $to,
    ) {
    }
}

$calls = [
    ['ada', 0, 0, 7], ['ben', 0, 0, 4], ['cho', 3, 2, 9], ['dev', 5, 3, 8],
    ['eve', 12, 6, 1], ['fay', 20, 9, 0], ['gus', 31, 5, 2], ['hal', 40, 1, 6],
    ['ivy', 44, 4, 0], ['jon', 70, 8, 3],
];
$passengers = array_map(fn($call) => new Passenger(...$call), $calls);

$queue = $passengers;
$car = [];
$now = 0;
$level = 0;
$moves = 0;
$stops = 0;
$heading = 1;
while (($queue || $car) && $now < 600) {
    $doorsOpen = false;
    foreach ($car as $id => $p) {
        if ($p->to === $level) {
            $p->outAt = $now;
            unset($car[$id]);
            $doorsOpen = true;
        }
    }
    foreach ($queue as $id => $p) {
        if ($p->from === $level && $p->calledAt <= $now && count($car) < MAX_LOAD) {
            $p->inAt = $now;
            $car[$id] = $p;
            unset($queue[$id]);
            $doorsOpen = true;
        }
    }
    if ($doorsOpen) {
        $stops++;
        $now += DOOR_SECONDS;
    }
    $pending = array_filter($queue, fn($p) => $p->calledAt <= $now);
    $wanted = array_merge(array_column($car, 'to'), array_column($pending, 'from'));
    if (!$wanted) {
        $now++;
        continue;
    }
    $ahead = array_filter($wanted, fn($goal) => ($goal - $level) * $heading > 0);
    if (!$ahead) {
        $heading = -$heading;
    }
    $level += $heading;
    $moves++;
    $now += SECONDS_PER_FLOOR;
}

$journeyTotal = 0;
foreach ($passengers as $p) {
    $wait = $p->inAt - $p->calledAt;
    $ride = $p->outAt - $p->inAt;
    $journeyTotal += $wait + $ride;
    printf("%s: waited %d rode %d\n", $p->name, $wait, $ride);
}
printf("floors travelled: %d\n", $moves);
printf("stops: %d\n", $stops);
printf("mean journey: %.2f\n", $journeyTotal / count($passengers));
