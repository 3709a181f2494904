"""Stance-phase measures of one walking step recorded on a force plate."""
import math

MASS, RATE, G = 71.5, 25.0, 9.81
HALF_WIDTH, HALF_LENGTH = 0.20, 0.30
# newtons on the four corner cells: front left, front right, rear left, rear right
RAW = [(3, 1, 4, 2), (2, 3, 5, 1), (4, 2, 3, 3), (48, 55, 102, 118), (121, 139, 204, 231),
       (158, 180, 222, 249), (166, 185, 193, 214), (151, 163, 148, 160), (149, 156, 122, 129),
       (178, 181, 121, 124), (226, 221, 128, 125), (268, 252, 131, 122), (274, 247, 116, 104),
       (192, 165, 70, 61), (71, 58, 24, 19), (9, 6, 6, 4), (3, 2, 4, 2)]


def remove_offsets(rows, quiet=3):
    zero = [sum(row[c] for row in rows[:quiet]) / quiet for c in range(4)]
    return [[v - z for v, z in zip(row, zero)] for row in rows]


def centre_of_pressure(row):
    fl, fr, rl, rr = row
    total = sum(row)
    return HALF_WIDTH * (fr + rr - fl - rl) / total, HALF_LENGTH * (fl + fr - rl - rr) / total


def impulse(force):
    return sum((a + b) / 2 for a, b in zip(force, force[1:])) / RATE


def progression(points):
    steps = [math.dist(a, b) for a, b in zip(points, points[1:])]
    dx, dy = points[-1][0] - points[0][0], points[-1][1] - points[0][1]
    return sum(steps), max(steps) * RATE, math.degrees(math.atan2(dx, dy))


def main():
    stance = [row for row in remove_offsets(RAW) if sum(row) > 20]
    force = [sum(row) / (MASS * G) for row in stance]
    half = len(force) // 2
    first = max(range(half), key=force.__getitem__)
    second = max(range(half, len(force)), key=force.__getitem__)
    points = [centre_of_pressure(row) for row in stance]
    path, fastest, angle = progression(points)
    sideways = [x for x, _ in points]
    mean = sum(sideways) / len(sideways)
    sway = math.sqrt(sum((x - mean) ** 2 for x in sideways) / len(sideways))
    results = [("stance_s", len(force) / RATE), ("heel_peak", force[first]), ("push_peak", force[second]),
               ("valley", min(force[first:second + 1])), ("push_time_s", second / RATE),
               ("loading_rate", max(b - a for a, b in zip(force, force[1:])) * RATE),
               ("impulse", impulse(force)), ("path_mm", 1000 * path), ("fastest", fastest),
               ("angle_deg", angle), ("sway_mm", 1000 * sway)]
    for label, value in results:
        print(f"{label} {value:.10g}")


main()
