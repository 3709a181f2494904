"""Jiles-Atherton hysteresis loops of an iron core."""
import math

MU0 = 4e-7 * math.pi
SATURATION, SHAPE, PINNING = 1.6e6, 1100.0, 400.0
COUPLING, REVERSIBLE = 1.2e-3, 0.2
POINTS = 400


def langevin(x):
    if abs(x) < 0.01:
        return x / 3 - x ** 3 / 45
    return 1 / math.tanh(x) - 1 / x


def trace(amplitude, cycles=3):
    field = total = pinned = 0.0
    path = []
    for n in range(1, cycles * POINTS + 1):
        following = amplitude * math.sin(2 * math.pi * n / POINTS)
        change = following - field
        direction = 1 if change > 0 else -1
        ideal = SATURATION * langevin((following + COUPLING * total) / SHAPE)
        gap = ideal - pinned
        if gap * direction > 0:
            pinned += gap * (1 - math.exp(-abs(change) / PINNING))
        total = REVERSIBLE * ideal + (1 - REVERSIBLE) * pinned
        field = following
        path.append((field, MU0 * (field + total)))
    return path[-(POINTS + 1):]


def coercivity(loop):
    for (h0, b0), (h1, b1) in zip(loop, loop[1:]):
        if b0 > 0 >= b1:
            return -(h0 + (h1 - h0) * b0 / (b0 - b1))
    return 0.0


def loop_area(loop):
    return sum((h0 + h1) / 2 * (b1 - b0) for (h0, b0), (h1, b1) in zip(loop, loop[1:]))


def main():
    peaks, losses = [], []
    for amplitude in (900, 2200, 6000):
        loop = trace(amplitude)
        peaks.append(max(b for _, b in loop))
        losses.append(loop_area(loop) * 50 / 7650)
        print(f"drive_{amplitude} peak {peaks[-1]:.10g}")
        print(f"drive_{amplitude} remanence {loop[POINTS // 2][1]:.10g}")
        print(f"drive_{amplitude} coercivity {coercivity(loop):.10g}")
        print(f"drive_{amplitude} loss {losses[-1]:.10g}")
    exponent = math.log(losses[-1] / losses[0]) / math.log(peaks[-1] / peaks[0])
    print(f"steinmetz {exponent:.10g}")


main()
