"""Ground movement under buildings above twin bored tunnels."""
import math

# centre, axis depth, diameter, volume loss in percent
TUNNELS = [(-8.0, 19.5, 6.6, 1.1), (9.5, 23.0, 6.6, 1.45)]
BUILDINGS = [("bank", -31.0, -13.0, 2.5), ("chapel", -7.0, 8.0, 1.2), ("depot", 14.0, 40.0, 4.0)]
SAMPLES = 12


def trough(tunnel, x, footing):
    centre, depth, diameter, loss = tunnel
    width = 0.175 * depth + 0.325 * (depth - footing)
    volume = loss / 100 * math.pi * diameter ** 2 / 4
    peak = 1000 * volume / (math.sqrt(2 * math.pi) * width)
    return peak * math.exp(-(x - centre) ** 2 / (2 * width ** 2))


def settlement(x, footing):
    return sum(trough(t, x, footing) for t in TUNNELS)


def sideways(x, footing):
    return sum(trough(t, x, footing) * (t[0] - x) / (t[1] - footing) for t in TUNNELS)


def assess(left, right, footing):
    span = right - left
    profile = [settlement(left + span * i / SAMPLES, footing) for i in range(SAMPLES + 1)]
    chord = [profile[0] + (profile[-1] - profile[0]) * i / SAMPLES for i in range(SAMPLES + 1)]
    deflection = max((p - c for p, c in zip(profile, chord)), key=abs)
    slope = max(abs(b - a) for a, b in zip(profile, profile[1:])) * SAMPLES / span
    stretch = (sideways(right, footing) - sideways(left, footing)) / span
    return max(profile), deflection / span, slope, stretch


for name, left, right, footing in BUILDINGS:
    deepest, ratio, slope, stretch = assess(left, right, footing)
    combined = 0.35 * stretch + math.hypot(0.65 * stretch, 1.2 * ratio)
    print(f"{name} settlement: {deepest:.10f}")
    print(f"{name} deflection ratio: {ratio:.12f}")
    print(f"{name} steepest slope: {slope:.12f}")
    print(f"{name} horizontal strain: {stretch:.12f}")
    print(f"{name} diagonal strain: {combined:.12f}")
