import math

N, RATE = 24, 48.0


def magnitude(samples, k):
    angles = [2 * math.pi * k * n / len(samples) for n in range(len(samples))]
    real = sum(s * math.cos(a) for s, a in zip(samples, angles))
    imaginary = sum(s * math.sin(a) for s, a in zip(samples, angles))
    return math.hypot(real, imaginary)


times = [n / RATE for n in range(N)]
signal = [1.4 * math.sin(2 * math.pi * 6.5 * t) + 0.6 * math.cos(2 * math.pi * 13 * t)
          for t in times]
window = [0.54 - 0.46 * math.cos(2 * math.pi * n / (N - 1)) for n in range(N)]
tapered = [s * w for s, w in zip(signal, window)]
levels = [magnitude(tapered, k) for k in range(N // 2)]
frequencies = [k * RATE / N for k in range(N // 2)]
peak = max(levels)
centroid = sum(f * m for f, m in zip(frequencies, levels)) / sum(levels)
print(f"peak_frequency {frequencies[levels.index(peak)]:.9f}")
print(f"peak_db {20 * math.log10(peak):.9f}")
print(f"centroid {centroid:.9f}")
print(f"energy {sum(s * s for s in tapered):.9f}")
