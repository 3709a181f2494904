"""Joint angles, holding torque and move times for a three-link arm in a vertical plane."""

import math

LENGTHS = (0.42, 0.36, 0.11)
MASSES = (3.1, 2.2, 0.7)
PAYLOAD = 1.5
GRAVITY = 9.81
MAX_SPEED = math.radians(90)
MAX_ACCEL = math.radians(220)
POSES = [(0.62, 0.10, -60), (0.35, 0.55, 20), (-0.28, 0.58, 150), (-0.50, 0.30, -160)]


def wrap(angle):
    return (angle + math.pi) % math.tau - math.pi


def solve(x, y, pitch):
    upper, fore, hand = LENGTHS
    wx, wy = x - hand * math.cos(pitch), y - hand * math.sin(pitch)
    elbow = -math.acos((wx**2 + wy**2 - upper**2 - fore**2) / (2 * upper * fore))
    lift = math.atan2(fore * math.sin(elbow), upper + fore * math.cos(elbow))
    shoulder = math.atan2(wy, wx) - lift
    return [shoulder, elbow, wrap(pitch - shoulder - elbow)]


def shoulder_torque(joints):
    heading = reach = moment = 0.0
    for angle, length, mass in zip(joints, LENGTHS, MASSES, strict=True):
        heading += angle
        span = length * math.cos(heading)
        moment += mass * (reach + span / 2)
        reach += span
    return GRAVITY * (moment + PAYLOAD * reach)


def move_time(travel):
    if travel < MAX_SPEED**2 / MAX_ACCEL:
        return 2 * math.sqrt(travel / MAX_ACCEL)
    return travel / MAX_SPEED + MAX_SPEED / MAX_ACCEL


current = [math.pi / 2, -math.pi / 2, 0.0]
cycle = 0.0
for number, (x, y, pitch) in enumerate(POSES, start=1):
    joints = solve(x, y, math.radians(pitch))
    seconds = max(move_time(abs(a - b)) for a, b in zip(joints, current, strict=True))
    for name, angle in zip(("shoulder", "elbow", "wrist"), joints, strict=True):
        print(f"pose{number}_{name}_deg", math.degrees(angle))
    print(f"pose{number}_torque", shoulder_torque(joints))
    print(f"pose{number}_seconds", seconds)
    cycle += seconds
    current = joints
print("cycle_seconds", cycle)
