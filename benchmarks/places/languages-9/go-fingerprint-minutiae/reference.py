"""Match a latent print's minutiae against enrolled prints."""
import math

LATENT = [(102, 88, 350, "e"), (140, 95, 20, "b"), (121, 133, 75, "e"), (84, 150, 160, "b"), (163, 160, 265, "e"), (110, 190, 5, "e")]
ENROLLED = {
    "thumb": [(131, 70, 9, "e"), (163, 92, 44, "b"), (134, 118, 91, "e"), (90, 124, 185, "e"), (165, 161, 280, "e"), (101, 168, 27, "e"), (60, 60, 200, "b")],
    "index": [(70, 110, 331, "e"), (112, 101, 355, "b"), (99, 149, 62, "b"), (73, 172, 137, "b"), (190, 80, 110, "e")],
    "ring": [(50, 45, 120, "b"), (36, 86, 158, "b"), (150, 140, 300, "e"), (181, 117, 322, "b"), (199, 155, 31, "e")],
}


def turn(a, b):
    return (a - b + 180.0) % 360.0 - 180.0


def align(points, pivot, target):
    rotation = turn(target[2], pivot[2])
    c, s = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    moved = []
    for x, y, angle, kind in points:
        u, v = x - pivot[0], y - pivot[1]
        moved.append((target[0] + c * u - s * v, target[1] + s * u + c * v, angle + rotation, kind))
    return moved


def pair_up(moved, template):
    taken, total = set(), 0.0
    for x, y, angle, kind in moved:
        best, choice = 0.0, None
        for j, (tx, ty, tangle, tkind) in enumerate(template):
            gap, twist = math.hypot(x - tx, y - ty), abs(turn(angle, tangle))
            if j in taken or gap > 14.0 or twist > 25.0:
                continue
            quality = math.exp(-gap * gap / 128.0) * (1.0 - twist / 50.0)
            if kind != tkind:
                quality *= 0.6
            if quality > best:
                best, choice = quality, j
        if choice is not None:
            taken.add(choice)
            total += best
    return total, len(taken)


def main():
    for name, template in ENROLLED.items():
        trials = [pair_up(align(LATENT, p, t), template) for p in LATENT for t in template]
        total, pairs = max(trials)
        print(f"{name} pairs {pairs}")
        print(f"{name} score {100 * total * total / (len(LATENT) * len(template)):.10f}")
        print(f"{name} background {sum(t[0] for t in trials) / len(trials):.11f}")


main()
