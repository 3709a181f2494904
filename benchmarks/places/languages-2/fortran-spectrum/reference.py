"""Find the tones in a quantised signal with a windowed fast transform."""
import cmath
import math

N = 32
RATE = 400.0


def transform(x):
    n = len(x)
    if n == 1:
        return [complex(x[0])]
    even, odd = transform(x[0::2]), transform(x[1::2])
    turned = [cmath.exp(-2j * math.pi * k / n) * odd[k] for k in range(n // 2)]
    return [e + t for e, t in zip(even, turned)] + [e - t for e, t in zip(even, turned)]


def sample(i):
    t = i / RATE
    volts = 1.3 * math.sin(2 * math.pi * 57 * t) + 0.6 * math.cos(2 * math.pi * 131 * t + 0.4)
    return math.floor(100 * volts)


counts = [sample(i) for i in range(N)]
offset = sum(counts) / N
window = [0.54 - 0.46 * math.cos(2 * math.pi * i / (N - 1)) for i in range(N)]
bins = transform([(c - offset) * w for c, w in zip(counts, window)])
power = [abs(z) ** 2 for z in bins[:N // 2 + 1]]
level = [10 * math.log10(p) for p in power]

for k in range(1, N // 2):
    if level[k] > max(level[k - 1], level[k + 1]) and level[k] > 45:
        a, b, c = level[k - 1:k + 2]
        shift = 0.5 * (a - c) / (a - 2 * b + c)
        frequency = (k + shift) * RATE / N
        phase = math.degrees(cmath.phase(bins[k])) % 360
        print(f"bin {k} frequency: {frequency:.6f}")
        print(f"bin {k} level: {b:.6f}")
        print(f"bin {k} phase: {phase:.6f}")
centroid = sum(k * p for k, p in enumerate(power)) / sum(power) * RATE / N
rms = math.sqrt(sum(c * c for c in counts) / N)
crossings = sum(a * b < 0 for a, b in zip(counts, counts[1:]))
print(f"centroid: {centroid:.6f}")
print(f"rms: {rms:.6f}")
print(f"zero crossings: {crossings}")
