"""Nitrogen loading and decompression stops for a dive on air."""
import math

# half-time (min), a (bar), b
COMPARTMENTS = [(5.0, 1.1696, 0.5578), (12.5, 0.8618, 0.7222), (27.0, 0.6200, 0.8126),
                (54.3, 0.4410, 0.8693), (109.0, 0.3750, 0.9092), (239.0, 0.2835, 0.9403)]
PROFILE = [(42.0, 2.5), (42.0, 18.0), (27.0, 2.0), (27.0, 9.0)]
SURFACE, VAPOUR, NITROGEN = 1.01325, 0.0627, 0.79


def inspired(depth):
    return (SURFACE + depth / 10 - VAPOUR) * NITROGEN


def travel(tissues, start, end, minutes):
    p0 = inspired(start)
    rate = (inspired(end) - p0) / minutes
    out = []
    for p, (half, _, _) in zip(tissues, COMPARTMENTS):
        k = math.log(2) / half
        out.append(p0 + rate * (minutes - 1 / k) - (p0 - p - rate / k) * math.exp(-k * minutes))
    return out


def ceiling(tissues, gf):
    worst = max((p - a * gf) / (gf / b + 1 - gf) for p, (_, a, b) in zip(tissues, COMPARTMENTS))
    return (worst - SURFACE) * 10


def ascend(tissues, depth, gf_low, gf_high):
    first = 3 * math.ceil(ceiling(tissues, gf_low) / 3)
    stops = []
    for stop in range(first, 0, -3):
        tissues = travel(tissues, depth, stop, (depth - stop) / 9)
        depth = stop
        gf = gf_high - (gf_high - gf_low) * (stop - 3) / first
        wait = 0
        while ceiling(tissues, gf) > stop - 3:
            tissues = travel(tissues, stop, stop, 1)
            wait += 1
        stops.append((stop, wait))
    return travel(tissues, depth, 0, 1), stops


def main():
    tissues = [inspired(0)] * len(COMPARTMENTS)
    depth, gas = 0.0, 0.0
    for leg, (target, minutes) in enumerate(PROFILE, 1):
        tissues = travel(tissues, depth, target, minutes)
        gas += 18 * minutes * (SURFACE + (depth + target) / 20)
        depth = target
        print(f"leg {leg} ceiling {ceiling(tissues, 0.85):.10f}")
    tissues, stops = ascend(tissues, depth, 0.35, 0.85)
    for stop, _ in stops[-3:]:
        print(f"minutes at {stop} m {dict(stops)[stop]}")
    gas += sum(15 * wait * (SURFACE + stop / 10) for stop, wait in stops)
    print(f"stops {len(stops)}")
    print(f"gas litres {gas:.8f}")
    for i, p in enumerate(tissues, 1):
        print(f"tissue {i} {p:.10f}")


main()
