"""Find and measure the peaks of a simulated chromatogram."""
import math

# retention time (min), height, front width, tail width
SOLUTES = [(2.43, 58.0, 0.071, 0.094), (3.87, 112.0, 0.088, 0.131), (4.71, 37.0, 0.102, 0.139),
           (7.16, 74.0, 0.143, 0.226)]
STEP, POINTS, DEAD_TIME = 0.04, 226, 0.92
TIMES = [i * STEP for i in range(POINTS)]


def detector(t):
    y = 3.0 + 0.45 * t + 0.2 * math.sin(37 * t)
    for centre, height, front, tail in SOLUTES:
        width = front if t < centre else tail
        y += height * math.exp(-0.5 * ((t - centre) / width) ** 2)
    return y


def remove_drift(ys):
    start, end = sum(ys[:10]) / 10, sum(ys[-10:]) / 10
    t0, t1 = sum(TIMES[:10]) / 10, sum(TIMES[-10:]) / 10
    return [y - start - (end - start) * (t - t0) / (t1 - t0) for t, y in zip(TIMES, ys)]


def crossing(ys, apex, fraction, direction):
    level, i = ys[apex] * fraction, apex
    while ys[i + direction] > level:
        i += direction
    return TIMES[i] + direction * STEP * (ys[i] - level) / (ys[i] - ys[i + direction])


def measure(ys, apex):
    a, b, c = ys[apex - 1:apex + 2]
    time = TIMES[apex] + STEP * (a - c) / (2 * (a - 2 * b + c))
    width = crossing(ys, apex, 0.5, 1) - crossing(ys, apex, 0.5, -1)
    left, right = crossing(ys, apex, 0.05, -1), crossing(ys, apex, 0.05, 1)
    area = STEP * sum(y for t, y in zip(TIMES, ys) if left <= t <= right)
    return time, width, area, (right - left) / (2 * (time - left))


def main():
    ys = remove_drift([detector(t) for t in TIMES])
    apexes = [i for i in range(1, POINTS - 1) if ys[i] > 10 and ys[i - 1] < ys[i] > ys[i + 1]]
    peaks = [measure(ys, i) for i in apexes]
    total = sum(p[2] for p in peaks)
    for n, (time, width, area, tailing) in enumerate(peaks, 1):
        print(f"peak {n} retention factor {(time - DEAD_TIME) / DEAD_TIME:.11g}")
        print(f"peak {n} plates {5.54 * (time / width) ** 2:.11g}")
        print(f"peak {n} area percent {100 * area / total:.11g}")
        print(f"peak {n} tailing {tailing:.11g}")
    for n, (p, q) in enumerate(zip(peaks, peaks[1:]), 1):
        print(f"pair {n} resolution {1.18 * (q[0] - p[0]) / (p[1] + q[1]):.11g}")


main()
