"""Two-plane field balancing of a fan by influence coefficients."""
import cmath
import math

BASELINE = [(7.2, 238), (13.5, 296)]
TRIAL_MASSES = [(25.0, 30), (20.0, 135)]
TRIAL_RUNS = [[(4.9, 114), (9.2, 347)], [(4.0, 79), (12.0, 292)]]
BLADES = 9
RADIUS_MM = 310.0
RPM = 1480


def phasor(reading):
    return cmath.rect(reading[0], math.radians(reading[1]))


def bearing(z):
    return math.degrees(cmath.phase(z)) % 360


def influence():
    return [[(phasor(TRIAL_RUNS[p][s]) - phasor(BASELINE[s])) / phasor(TRIAL_MASSES[p])
             for p in range(2)] for s in range(2)]


def corrections(h):
    u, v = (-phasor(r) for r in BASELINE)
    det = h[0][0] * h[1][1] - h[0][1] * h[1][0]
    return [(u * h[1][1] - v * h[0][1]) / det, (v * h[0][0] - u * h[1][0]) / det]


def split(mass):
    pitch = 360 / BLADES
    blade = int(bearing(mass) // pitch)
    past = bearing(mass) - blade * pitch
    scale = abs(mass) / math.sin(math.radians(pitch))
    first, second = scale * math.sin(math.radians(pitch - past)), scale * math.sin(math.radians(past))
    return [(round(first), blade * pitch), (round(second), (blade + 1) * pitch)]


h = influence()
fitted = []
for plane, mass in enumerate(corrections(h), 1):
    weights = split(mass)
    fitted.append(sum(phasor(w) for w in weights))
    print(f"plane {plane} mass: {abs(mass):.11g}")
    print(f"plane {plane} angle: {bearing(mass):.11g}")
    print(f"plane {plane} force: {abs(mass) * RADIUS_MM * 1e-6 * (RPM * math.pi / 30) ** 2:.11g}")
    print(f"plane {plane} first weight: {weights[0][0]}")
    print(f"plane {plane} second weight: {weights[1][0]}")
for sensor in range(2):
    left = phasor(BASELINE[sensor]) + sum(c * m for c, m in zip(h[sensor], fitted))
    print(f"sensor {sensor + 1} residual: {abs(left):.10g}")
    print(f"sensor {sensor + 1} phase: {bearing(left):.10g}")
