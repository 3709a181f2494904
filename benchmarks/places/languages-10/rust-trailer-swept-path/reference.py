"""How far the trailers of a lorry cut inside the path of its steering axle."""
import math

# Each unit: wheelbase, and how far ahead of its rear axle the next one is hitched.
VEHICLES = [("artic", [(3.8, 0.55), (7.7, 0.0)]),
            ("drawbar", [(5.2, -1.6), (3.1, 0.0), (5.4, 0.0)]),
            ("double", [(4.1, 0.3), (6.9, 0.45), (7.4, 0.0)])]
# Each piece: length in metres, and the turn over it in degrees.
ROUTE = [(10.0, 0.0), (21.3, -95.0), (6.2, 0.0), (30.9, -110.0), (17.4, 60.0), (8.0, 0.0)]
STEP = 0.25


def wrap(angle):
    return (angle + math.pi) % (2 * math.pi) - math.pi


def trace(route):
    x = y = heading = 0.0
    path = [(x, y)]
    for length, turn in route:
        count = math.ceil(length / STEP)
        ds, bend = length / count, math.radians(turn) / count
        for _ in range(count):
            x += ds * math.cos(heading + bend / 2)
            y += ds * math.sin(heading + bend / 2)
            heading += bend
            path.append((x, y))
    return path


def gap(point, path):
    best = math.inf
    for (ax, ay), (bx, by) in zip(path, path[1:]):
        dx, dy = bx - ax, by - ay
        t = ((point[0] - ax) * dx + (point[1] - ay) * dy) / (dx * dx + dy * dy)
        t = min(max(t, 0.0), 1.0)
        best = min(best, math.dist(point, (ax + t * dx, ay + t * dy)))
    return best


def drive(units, path):
    axles, x = [], 0.0
    for base, hitch in units:
        axles.append((x - base, 0.0))
        x += hitch - base
    cuts, fold = [], 0.0
    for step, (px, py) in enumerate(path):
        headings = []
        for i, (base, hitch) in enumerate(units):
            h = math.atan2(py - axles[i][1], px - axles[i][0])
            axles[i] = (px - base * math.cos(h), py - base * math.sin(h))
            px, py = axles[i][0] + hitch * math.cos(h), axles[i][1] + hitch * math.sin(h)
            headings.append(h)
        fold = max([fold] + [abs(wrap(a - b)) for a, b in zip(headings, headings[1:])])
        if step % 4 == 0 and step >= 80:
            cuts.append(gap(axles[-1], path))
    return cuts, fold, axles[-1]


path = trace(ROUTE)
for name, units in VEHICLES:
    cuts, fold, tail = drive(units, path)
    print(f"{name} worst cut: {max(cuts):.10f}")
    print(f"{name} mean cut: {sum(cuts) / len(cuts):.10f}")
    print(f"{name} articulation: {math.degrees(fold):.10f}")
    print(f"{name} tail x: {tail[0]:.11f}")
    print(f"{name} tail y: {tail[1]:.10f}")
