<?php
declare(strict_types=1);

const BASE_RADIUS = 32.0;
const ROLLER_RADIUS = 9.0;
const OFFSET = 5.5;
const LIFT = 21.0;
const RISE = 110;
const DWELL = 40;
const FALL = 85;
const RPM = 840.0;
const MASS = 0.65;
const SPRING_RATE = 4.2;
const PRELOAD = 60.0;

enum MotionLaw: string
{
    case Harmonic = 'harmonic';
    case Cycloidal = 'cycloidal';
    case Polynomial = 'polynomial';

    /** Unit displacement and its first two derivatives. */
    public function at(float $u): array
    {
        $half = M_PI * $u;
        $full = 2 * $half;
        return match ($this) {
            self::Harmonic => [(1 - cos($half)) / 2, M_PI_2 * sin($half), M_PI ** 2 / 2 * cos($half)],
            self::Cycloidal => [$u - sin($full) / (2 * M_PI), 1 - cos($full), 2 * M_PI * sin($full)],
            self::Polynomial => [
                10 * $u ** 3 - 15 * $u ** 4 + 6 * $u ** 5,
                30 * $u ** 2 * (1 - $u) ** 2,
                60 * $u - 180 * $u ** 2 + 120 * $u ** 3,
            ],
        };
    }
}

function followerState(MotionLaw $law, float $camAngle): array
{
    $angle = $camAngle - 360 * floor($camAngle / 360);
    $fallStart = RISE + DWELL;
    if ($angle >= $fallStart + FALL) {
        return [0.0, 0.0, 0.0];
    }
    if ($angle >= $fallStart) {
        [$s, $v, $a] = $law->at(($angle - $fallStart) / FALL);
        $span = deg2rad(FALL);
        return [LIFT * (1 - $s), -LIFT * $v / $span, -LIFT * $a / $span ** 2];
    }
    if ($angle >= RISE) {
        return [LIFT, 0.0, 0.0];
    }
    [$s, $v, $a] = $law->at($angle / RISE);
    $span = deg2rad(RISE);
    return [LIFT * $s, LIFT * $v / $span, LIFT * $a / $span ** 2];
}

function survey(MotionLaw $law, int $steps = 144): array
{
    $restHeight = sqrt((BASE_RADIUS + ROLLER_RADIUS) ** 2 - OFFSET ** 2);
    $omega = RPM * M_PI / 30;
    $steepest = $torqueSquares = $sharpest = 0.0;
    $leastForce = INF;
    for ($i = 0; $i < $steps; $i++) {
        [$lift, $velocity, $accel] = followerState($law, $i * 360 / $steps);
        $height = $restHeight + $lift;
        $slip = $velocity - OFFSET;
        $phi = atan2($slip, $height);
        $force = PRELOAD + SPRING_RATE * $lift + MASS * $accel * $omega ** 2 / 1000;
        $turning = $height ** 2 + $slip * (2 * $velocity - OFFSET) - $height * $accel;

        $steepest = max($steepest, abs($phi));
        $leastForce = min($leastForce, $force / cos($phi));
        $torqueSquares += ($force * $velocity / 1000) ** 2;
        $sharpest = max($sharpest, $turning / hypot($height, $slip) ** 3);
    }
    return [
        'pressure angle' => rad2deg($steepest),
        'least force' => $leastForce,
        'rms torque' => sqrt($torqueSquares / $steps),
        'tightest radius' => 1 / $sharpest - ROLLER_RADIUS,
    ];
}

foreach (MotionLaw::cases() as $law) {
    $report = survey($law);
    $report['lagging follower lift'] = followerState($law, 27.5 - 180)[0];
    foreach ($report as $label => $value) {
        printf("%s %s %.10f\n", $law->value, $label, $value);
    }
}
