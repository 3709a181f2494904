"""Dot gain of an offset press and the plate curve that corrects it."""
import math

PAPER = 0.07
STEPS = [0.1, 0.25, 0.5, 0.75, 0.9]
# ink: solid density, tint densities at STEPS, target gain at mid-tone
INKS = {"cyan": (1.45, [0.15, 0.28, 0.55, 0.93, 1.22], 0.14),
        "magenta": (1.41, [0.16, 0.31, 0.60, 0.98, 1.24], 0.14),
        "black": (1.78, [0.17, 0.33, 0.66, 1.14, 1.50], 0.17)}


def area(tint, solid, n=1.0):
    """Yule-Nielsen dot area; n = 1 gives Murray-Davies."""
    return (1 - 10 ** (-(tint - PAPER) / n)) / (1 - 10 ** (-(solid - PAPER) / n))


def invert(curve, wanted):
    for (x0, y0), (x1, y1) in zip(curve, curve[1:]):
        if wanted <= y1:
            return x0 + (x1 - x0) * (wanted - y0) / (y1 - y0)
    return 1.0


def aim(nominal, gain):
    return nominal + 2 * gain * math.sqrt(nominal * (1 - nominal))


def fit_n(tints, solid):
    def misfit(n):
        return sum((area(t, solid, n) - s) ** 2 for t, s in zip(tints, STEPS))
    n = min((1 + k / 4 for k in range(17)), key=misfit)
    return n, math.sqrt(misfit(n) / len(STEPS))


def main():
    mids = []
    for ink, (solid, tints, gain) in INKS.items():
        printed = [area(t, solid) for t in tints]
        curve = [(0.0, 0.0)] + list(zip(STEPS, printed)) + [(1.0, 1.0)]
        plate = [invert(curve, aim(s, gain)) for s in (0.2, 0.4, 0.8)]
        n, rms = fit_n(tints, solid)
        mids.append(100 * (printed[2] - STEPS[2]))
        print(f"{ink} mid-tone gain: {mids[-1]:.10f}")
        print(f"{ink} contrast: {100 * (solid - tints[-2]) / solid:.10f}")
        print(f"{ink} plate curve:", *(f"{100 * p:.10f}" for p in plate))
        print(f"{ink} best n: {n:.10f} rms {100 * rms:.10f}")
    print(f"mid-tone spread: {max(mids) - min(mids):.10f}")


main()
