import cmath
import math

SIZE, RATE = 64, 800.0
TONES = [(1.0, 93.0, 0.3), (0.55, 212.0, -1.1), (0.2, 331.0, 2.0)]


def sample(n):
    return sum(a * math.sin(2 * math.pi * f * n / RATE + p) for a, f, p in TONES)


def fft(values):
    n = len(values)
    if n == 1:
        return values
    even, odd = fft(values[0::2]), fft(values[1::2])
    turned = [cmath.rect(1.0, -2 * math.pi * k / n) * odd[k] for k in range(n // 2)]
    return [e + t for e, t in zip(even, turned)] + [e - t for e, t in zip(even, turned)]


def refine(levels, k):
    left, mid, right = levels[k - 1:k + 2]
    shift = 0.5 * (left - right) / (left - 2 * mid + right)
    return (k + shift) * RATE / SIZE, mid - 0.25 * (left - right) * shift


window = [0.5 - 0.5 * math.cos(2 * math.pi * n / (SIZE - 1)) for n in range(SIZE)]
bins = fft([complex(sample(n) * w) for n, w in enumerate(window)])[:SIZE // 2]
gain = sum(window) / 2
magnitudes = [abs(z) / gain for z in bins]
levels = [20 * math.log10(m) for m in magnitudes]

for k in range(1, len(bins) - 1):
    if levels[k] > -30 and levels[k] > max(levels[k - 1], levels[k + 1]):
        frequency, level = refine(levels, k)
        phase = math.atan2(bins[k].imag, bins[k].real)
        print(f"bin {k} frequency: {frequency:.6f}")
        print(f"bin {k} level: {level:.6f}")
        print(f"bin {k} phase: {phase:.6f}")

power = sum(m * m for m in magnitudes)
centroid = sum(k * m * m for k, m in enumerate(magnitudes)) / power * RATE / SIZE
print(f"power: {power:.8f}")
print(f"centroid: {centroid:.6f}")
