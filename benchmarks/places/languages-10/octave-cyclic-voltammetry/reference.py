"""Cyclic voltammograms of a quasi-reversible couple, by semi-integration."""
import math

FARADAY = 96485.332
F_OVER_RT = FARADAY / (8.314462 * 298.15)
DIFFUSION = 7.2e-6
BULK = 1.5e-6
AREA = 0.0707
RATE_CONSTANT = 0.012
TRANSFER = 0.42
CAPACITANCE = 22e-6
START, STEP, HALF = 0.25, 0.005, 100


def waveform():
    return [START - STEP * (HALF - abs(HALF - k)) for k in range(1, 2 * HALF + 1)]


def rates(potential):
    reduction = RATE_CONSTANT * math.exp(-TRANSFER * F_OVER_RT * potential)
    oxidation = RATE_CONSTANT * math.exp((1 - TRANSFER) * F_OVER_RT * potential)
    return reduction, oxidation


def fluxes(potentials, dt):
    scale = 2 * math.sqrt(dt / (math.pi * DIFFUSION))
    flux = []
    for n, potential in enumerate(potentials):
        depleted = scale * sum(f * (math.sqrt(n - j + 1) - math.sqrt(n - j)) for j, f in enumerate(flux))
        kf, kb = rates(potential)
        flux.append((kf * (BULK - depleted) - kb * depleted) / (1 + scale * (kf + kb)))
    return flux


def microamps(flux, scan_rate):
    charging = CAPACITANCE * AREA * scan_rate
    return [1e6 * (-FARADAY * AREA * f + (-charging if k < HALF else charging)) for k, f in enumerate(flux)]


def vertex(potentials, current, k):
    left, mid, right = current[k - 1:k + 2]
    shift = 0.5 * (left - right) / (left - 2 * mid + right)
    return potentials[k] + shift * (potentials[k + 1] - potentials[k])


def main():
    potentials = waveform()
    for name, scan_rate in [("slow", 0.02), ("medium", 0.2), ("fast", 2.0)]:
        dt = STEP / scan_rate
        current = microamps(fluxes(potentials, dt), scan_rate)
        low, high = current.index(min(current)), current.index(max(current))
        ideal = 0.4463e6 * FARADAY * AREA * BULK * math.sqrt(F_OVER_RT * scan_rate * DIFFUSION)
        gap = vertex(potentials, current, high) - vertex(potentials, current, low)
        charge = sum((a + b) / 2 * dt for a, b in zip(current[:HALF], current[1:HALF]))
        print(f"{name} cathodic peak {current[low]:.10g}")
        print(f"{name} anodic peak {current[high]:.10g}")
        print(f"{name} separation mV {1000 * gap:.10g}")
        print(f"{name} share of reversible peak {-current[low] / ideal:.10g}")
        print(f"{name} forward charge {charge:.10g}")


main()
