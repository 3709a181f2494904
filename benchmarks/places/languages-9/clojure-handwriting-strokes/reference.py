import math

# pen samples: x and y in mm, time in ms
STROKES = {
    "hook": [(0.0, 9.0, 0), (0.4, 6.1, 35), (0.5, 2.8, 62), (-0.2, 0.6, 98),
             (-1.9, -0.1, 140), (-3.1, 0.9, 191), (-3.3, 2.2, 260)],
    "loop": [(0.0, 0.0, 0), (2.2, 1.9, 41), (3.6, 5.4, 77), (3.0, 8.1, 118),
             (1.5, 7.2, 170), (1.7, 3.3, 204), (3.4, 0.4, 246), (5.2, 0.8, 311)],
    "zed": [(0.0, 5.0, 0), (2.1, 5.2, 52), (4.3, 5.1, 95), (2.4, 2.7, 171),
            (0.2, 0.1, 216), (2.6, -0.2, 290), (4.9, 0.3, 338)],
}


def segments(points):
    result = []
    for (x0, y0, t0), (x1, y1, t1) in zip(points, points[1:]):
        length = math.hypot(x1 - x0, y1 - y0)
        result.append((length, math.atan2(y1 - y0, x1 - x0), 1000 * length / (t1 - t0)))
    return result


def turns(segs):
    return [(b[1] - a[1] + math.pi) % math.tau - math.pi for a, b in zip(segs, segs[1:])]


def slant(segs):
    down = [(length, angle) for length, angle, _ in segs if math.sin(angle) < -0.5]
    mean = sum(length * angle for length, angle in down) / sum(length for length, _ in down)
    return -90 - math.degrees(mean)


def unevenness(segs):
    speeds = [s[2] for s in segs]
    mean = sum(speeds) / len(speeds)
    return math.sqrt(sum((v - mean) ** 2 for v in speeds) / (len(speeds) - 1)) / mean


def aspect(points):
    xs = [p[0] for p in points]
    ys = [p[1] for p in points]
    return (max(ys) - min(ys)) / (max(xs) - min(xs))


def main():
    for name, points in STROKES.items():
        segs = segments(points)
        ink = sum(s[0] for s in segs)
        features = [("straightness", math.dist(points[0][:2], points[-1][:2]) / ink),
                    ("winding", sum(turns(segs))),
                    ("bending", sum(t * t for t in turns(segs)) / ink),
                    ("slant", slant(segs)),
                    ("unevenness", unevenness(segs)),
                    ("aspect", aspect(points))]
        for label, value in features:
            print(f"{name} {label} {value:.11f}")


main()
