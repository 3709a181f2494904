"""Turn SVG elliptical arcs into centre form, then into cubic Bezier pieces."""
import cmath
import math

# Name, start, end, two radii, tilt in degrees, large-arc flag, sweep flag.
ARCS = [("brow", 10 + 40j, 90 + 55j, 60, 35, 15, False, True),
        ("bowl", 25 + 20j, 70 + 32j, 40, 28, -30, True, False),
        ("hook", 80 + 15j, 52 + 66j, 45, 38, 70, True, True),
        ("tight", 5 + 8j, 120 + 47j, 30, 18, 40, False, False)]


def centre_form(start, end, rx, ry, tilt, large, sweep):
    turn = cmath.rect(1, math.radians(tilt))
    half = (start - end) / 2 / turn
    reach = math.hypot(half.real / rx, half.imag / ry)
    if reach > 1:
        rx, ry, offset = rx * reach, ry * reach, 0.0
    else:
        offset = math.sqrt(1 / reach ** 2 - 1)
    if large == sweep:
        offset = -offset
    local = offset * complex(rx * half.imag / ry, -ry * half.real / rx)
    first = math.atan2((half - local).imag / ry, (half - local).real / rx)
    last = math.atan2((-half - local).imag / ry, (-half - local).real / rx)
    span = (last - first) % math.tau
    if not sweep:
        span -= math.tau
    return local * turn + (start + end) / 2, rx, ry, turn, first, span


def cubics(centre, rx, ry, turn, first, span):
    count = math.ceil(abs(span) / 1.5)
    step = span / count
    handle = 4 / 3 * math.tan(step / 4)
    pieces = []
    for i in range(count):
        a, b = cmath.rect(1, first + i * step), cmath.rect(1, first + (i + 1) * step)
        unit = [a, a + 1j * handle * a, b - 1j * handle * b, b]
        pieces.append([centre + turn * complex(rx * p.real, ry * p.imag) for p in unit])
    return pieces


def evaluate(points, t):
    while len(points) > 1:
        points = [p + (q - p) * t for p, q in zip(points, points[1:])]
    return points[0]


def measure(pieces, samples=12):
    line = [pieces[0][0]] + [evaluate(p, k / samples) for p in pieces for k in range(1, samples + 1)]
    length = sum(abs(q - p) for p, q in zip(line, line[1:]))
    area = sum((p.conjugate() * q).imag for p, q in zip(line, line[1:] + line[:1])) / 2
    return length, area, max(p.imag for p in line) - min(p.imag for p in line)


for name, *arc in ARCS:
    form = centre_form(*arc)
    length, area, height = measure(cubics(*form))
    print(f"{name} centre x: {form[0].real:.9f}")
    print(f"{name} centre y: {form[0].imag:.9f}")
    print(f"{name} sweep: {math.degrees(form[5]):.9f}")
    print(f"{name} length: {length:.9f}")
    print(f"{name} area: {area:.8f}")
    print(f"{name} height: {height:.9f}")
