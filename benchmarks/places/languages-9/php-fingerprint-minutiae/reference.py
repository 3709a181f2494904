"""Align fingerprint minutiae on every anchor pair and keep the best match."""
import math

# x, y, ridge direction in degrees, kind
ENROLLED = [(112, 80, 15, "end"), (150, 96, 352, "fork"), (98, 141, 75, "end"), (171, 160, 290, "end"),
            (133, 188, 200, "fork"), (76, 203, 128, "fork"), (190, 221, 255, "end"), (121, 244, 171, "end")]
PROBES = {
    "same": [(115, 65, 24, "end"), (146, 90, 6, "fork"), (86, 123, 89, "end"), (155, 154, 299, "fork"),
             (110, 177, 214, "fork"), (161, 221, 270, "end"), (60, 60, 40, "end")],
    "tilted": [(143, 101, 331, "fork"), (111, 161, 57, "end"), (183, 155, 266, "end"), (159, 192, 184, "fork"),
               (108, 229, 105, "fork"), (165, 252, 148, "end")],
    "other": [(90, 90, 200, "fork"), (140, 120, 10, "end"), (100, 170, 95, "end"), (180, 180, 310, "fork"),
              (150, 230, 240, "end"), (70, 220, 33, "end")],
}


def turn(a, b):
    return (a - b + 180) % 360 - 180


def align(probe, source, target):
    angle = turn(target[2], source[2])
    c, s = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    moved = []
    for x, y, direction, kind in probe:
        dx, dy = x - source[0], y - source[1]
        moved.append((target[0] + c * dx - s * dy, target[1] + s * dx + c * dy, direction + angle, kind))
    return angle, moved


def pair_up(moved):
    options = []
    for i, p in enumerate(moved):
        for j, q in enumerate(ENROLLED):
            gap, twist = math.hypot(p[0] - q[0], p[1] - q[1]), abs(turn(p[2], q[2]))
            if gap <= 18 and twist <= 25:
                quality = math.exp(-gap ** 2 / 128) * (1 - twist / 50)
                options.append((quality * (1.0 if p[3] == q[3] else 0.6), gap, i, j))
    left, right, score, squares = set(), set(), 0.0, 0.0
    for quality, gap, i, j in sorted(options, key=lambda o: -o[0]):
        if i not in left and j not in right:
            left.add(i)
            right.add(j)
            score += quality
            squares += gap * gap
    return score, len(left), math.sqrt(squares / len(left))


def best_match(probe):
    best = (0.0, 0, 0.0, 0)
    for source in probe:
        for target in ENROLLED:
            angle, moved = align(probe, source, target)
            score, pairs, rms = pair_up(moved)
            if score > best[0]:
                best = (score, pairs, rms, angle)
    return best


for name, probe in PROBES.items():
    score, pairs, rms, angle = best_match(probe)
    print(f"{name}_similarity {score ** 2 / (len(probe) * len(ENROLLED)):.12f}")
    print(f"{name}_pairs {pairs}")
    print(f"{name}_rms {rms:.10f}")
    print(f"{name}_rotation {angle}")
