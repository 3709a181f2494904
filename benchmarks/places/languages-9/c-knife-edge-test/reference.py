"""Surface error of a telescope mirror from Foucault knife-edge readings."""
import math

RADIUS = 2438.0
WAVELENGTH = 550.0
MASK = [22.0, 47.0, 65.0, 79.0, 91.0, 101.5]
READINGS = [[0.41, 0.44, 0.39], [1.32, 1.27, 1.30], [1.98, 2.06, 2.03],
            [3.01, 2.95, 2.97], [3.62, 3.71, 3.66]]


def zone_radius(inner, outer):
    return math.sqrt((inner ** 2 + outer ** 2) / 2)


def surface_profile():
    heights = [0.0]
    for inner, outer, readings in zip(MASK, MASK[1:], READINGS):
        r = zone_radius(inner, outer)
        ideal = r ** 2 / RADIUS + r ** 4 / (2 * RADIUS ** 3)
        residual = sum(readings) / len(readings) - ideal
        slope = -residual * r / (2 * RADIUS ** 2)
        heights.append(heights[-1] + slope * (outer - inner) * 1e6)
    return heights


def ring_weights():
    edges = [MASK[0]] + [(a + b) / 2 for a, b in zip(MASK, MASK[1:])] + [MASK[-1]]
    whole = MASK[-1] ** 2 - MASK[0] ** 2
    return [(b * b - a * a) / whole for a, b in zip(edges, edges[1:])]


def refocus(heights, weights):
    xs = [(r / MASK[-1]) ** 2 for r in MASK]
    mean_x = sum(w * x for w, x in zip(weights, xs))
    mean_h = sum(w * h for w, h in zip(weights, heights))
    cross = sum(w * (x - mean_x) * (h - mean_h) for w, x, h in zip(weights, xs, heights))
    sag = cross / sum(w * (x - mean_x) ** 2 for w, x in zip(weights, xs))
    return sag, [h - mean_h - sag * (x - mean_x) for x, h in zip(xs, heights)]


def main():
    weights = ring_weights()
    sag, errors = refocus(surface_profile(), weights)
    for i, error in enumerate(errors):
        print(f"edge_{i} {error:.10g}")
    rms = math.sqrt(sum(w * e * e for w, e in zip(weights, errors)))
    print(f"defocus_nm {sag:.10g}")
    print(f"worst_nm {max(abs(e) for e in errors):.10g}")
    print(f"peak_valley_waves {2 * (max(errors) - min(errors)) / WAVELENGTH:.10g}")
    print(f"rms_nm {rms:.10g}")
    print(f"strehl {math.exp(-(4 * math.pi * rms / WAVELENGTH) ** 2):.10g}")


main()
