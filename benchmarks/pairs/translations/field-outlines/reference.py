import math

FIELDS = [
    [(12.4, 8.1), (96.7, 15.3), (88.2, 71.9), (20.6, 64.5)],
    [(-140.3, 22.8), (-35.9, 10.2), (-28.4, 83.7), (-77.1, 118.6), (-131.5, 90.4)],
    [(-18.7, -95.2), (64.3, -102.6), (71.8, -31.4), (5.5, -19.9)],
]


def extent(points, axis):
    low = math.inf
    high = -math.inf
    for p in points:
        low = min(low, p[axis])
        high = max(high, p[axis])
    return high - low


def main():
    for n, points in enumerate(FIELDS):
        area = 0.0
        fence = 0.0
        for i in range(len(points)):
            a = points[i]
            b = points[(i + 1) % len(points)]
            area += (a[0] * b[1] - b[0] * a[1]) / 2
            fence += math.hypot(b[0] - a[0], b[1] - a[1])
        box = extent(points, 0) * extent(points, 1)
        print(f"field {n + 1} area {area} fence {fence} fill {area / box}")


main()
