"""Paper marbling: follow the outlines of ink drops as the bath is worked (cm)."""
import math

DROPS = [("indigo", 10.0, 12.0, 4.0), ("ochre", 13.5, 10.5, 2.75),
         ("madder", 8.25, 15.0, 3.2), ("sap", 11.0, 13.0, 1.6)]
POINTS = 48


def circle(cx, cy, r):
    angles = [2 * math.pi * i / POINTS for i in range(POINTS)]
    return [(cx + r * math.cos(a), cy + r * math.sin(a)) for a in angles]


def push(p, cx, cy, r):
    dx, dy = p[0] - cx, p[1] - cy
    scale = math.sqrt(1 + r * r / (dx * dx + dy * dy))
    return cx + dx * scale, cy + dy * scale


def comb(p, first_tine=11.3, pitch=3.5, pull=2.4, sharpness=0.8):
    phase = (p[0] - first_tine) % pitch
    distance = min(phase, pitch - phase)
    return p[0], p[1] + pull * sharpness / (distance + sharpness)


def wave(p, amplitude=0.9, wavelength=7.5):
    return p[0] + amplitude * math.sin(2 * math.pi * p[1] / wavelength + 0.35), p[1]


def swirl(p, cx=12.0, cy=14.0, ring=3.0, travel=2.2):
    dx, dy = p[0] - cx, p[1] - cy
    h = math.hypot(dx, dy)
    angle = travel * math.exp(-abs(h - ring) / 1.25) / h
    c, s = math.cos(angle), math.sin(angle)
    return cx + c * dx - s * dy, cy + s * dx + c * dy


def measure(outline):
    edge = area = 0.0
    for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1]):
        edge += math.hypot(x1 - x0, y1 - y0)
        area += x0 * y1 - x1 * y0
    return edge, area / 2


def main():
    bath = []
    for ink, cx, cy, r in DROPS:
        bath = [(name, [push(p, cx, cy, r) for p in pts]) for name, pts in bath]
        bath.append((ink, circle(cx, cy, r)))
    for ink, outline in bath:
        worked = [swirl(wave(comb(p))) for p in outline]
        before, _ = measure(outline)
        edge, area = measure(worked)
        print(f"{ink} dropped edge: {before:.10f}")
        print(f"{ink} stretch: {edge / before:.10f}")
        print(f"{ink} area: {area:.10f}")
        print(f"{ink} top: {max(y for _, y in worked):.10f}")


main()
