"""Recognise one-stroke pen gestures by resampling them and comparing with templates."""
import math

SAMPLES = 16
TEMPLATES = {
    "tick": [(0, 40), (25, 0), (90, 100)],
    "zed": [(0, 100), (100, 100), (0, 0), (100, 0)],
    "hook": [(60, 120), (60, 20), (45, 0), (15, 0), (0, 25)],
}
STROKES = {
    "first": [(210, 148), (222, 127), (238, 106), (262, 151), (291, 219)],
    "second": [(31, 88), (70, 95), (104, 97), (66, 52), (38, 14), (79, 17), (118, 25)],
    "third": [(150, 300), (143, 251), (139, 204), (118, 186), (95, 193), (88, 216)],
}


def resample(points):
    marks = [0.0]
    for a, b in zip(points, points[1:]):
        marks.append(marks[-1] + math.dist(a, b))
    out, seg = [], 0
    for k in range(SAMPLES):
        s = marks[-1] * k / (SAMPLES - 1)
        while seg < len(points) - 2 and marks[seg + 1] < s:
            seg += 1
        t = (s - marks[seg]) / (marks[seg + 1] - marks[seg])
        (ax, ay), (bx, by) = points[seg], points[seg + 1]
        out.append((ax + t * (bx - ax), ay + t * (by - ay)))
    return out


def normalise(points):
    cx = sum(x for x, _ in points) / len(points)
    cy = sum(y for _, y in points) / len(points)
    size = math.sqrt(sum((x - cx) ** 2 + (y - cy) ** 2 for x, y in points))
    return [((x - cx) / size, (y - cy) / size) for x, y in points]


def compare(stroke, template):
    dot = sum(x * u + y * v for (x, y), (u, v) in zip(stroke, template))
    cross = sum(x * v - y * u for (x, y), (u, v) in zip(stroke, template))
    tilt = max(-0.6, min(0.6, math.atan2(cross, dot)))
    return math.acos(dot * math.cos(tilt) + cross * math.sin(tilt)), math.degrees(tilt)


def main():
    shapes = {name: normalise(resample(p)) for name, p in TEMPLATES.items()}
    for name, points in STROKES.items():
        stroke = normalise(resample(points))
        results = []
        for label, shape in shapes.items():
            results.append(compare(stroke, shape))
            print(f"{name} {label} {results[-1][0]:.11f}")
        results.sort()
        print(f"{name} tilt {results[0][1]:.10f}")
        print(f"{name} confidence {1.0 - results[0][0] / results[1][0]:.11f}")


main()
