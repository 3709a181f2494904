import math

GRAVITY = 9.81
ROPE_MODULUS = 23500.0
FRICTION = 0.22
# belay, then each bolt: sideways offset and height in metres
ROUTE = [(0.0, 0.0), (0.6, 3.1), (-0.5, 5.8), (0.9, 9.2), (0.2, 12.4), (1.3, 16.0)]
# bolts clipped, metres above the last bolt, mass, slack
FALLS = [(1, 1.2, 72.0, 0.3), (3, 1.9, 58.5, 0.6), (4, 0.8, 91.0, 0.4), (5, 2.6, 80.0, 1.0)]


def legs(points):
    return [(math.hypot(x1 - x0, y1 - y0), math.atan2(x1 - x0, y1 - y0))
            for (x0, y0), (x1, y1) in zip(points, points[1:])]


def effective_length(points, runout):
    length, share, heading = runout, 1.0, math.pi
    for span, direction in reversed(legs(points)):
        share *= math.exp(-FRICTION * abs(heading - direction))
        length += share * span
        heading = direction
    return length, share


def peak_force(mass, drop, length):
    weight = mass * GRAVITY
    return weight * (1 + math.sqrt(1 + 2 * ROPE_MODULUS * drop / (weight * length)))


def analyse(clipped, runout, mass, slack):
    points = ROUTE[:clipped + 1]
    drop = 2 * runout + slack
    length, share = effective_length(points, runout + slack)
    force = peak_force(mass, drop, length)
    stretch = force * length / ROPE_MODULUS
    slip = max(0.0, force * share - 1600.0) / 2500.0
    clearance = points[-1][1] + runout - drop - stretch - slip
    return {"force": force, "belay": force * share, "stretch": stretch, "clearance": clearance}


def main():
    results = [analyse(*fall) for fall in FALLS]
    for n, result in enumerate(results, 1):
        for key, value in result.items():
            print(f"fall {n} {key} {value:.10f}")
    hardest = sorted((r["force"] for r in results), reverse=True)[:2]
    wear = sum((f / 9000.0) ** 3.2 for f in hardest)
    print(f"rope wear {wear:.12f}")


main()
