import math


def make_signal(n):
    return [math.sin(i * 0.45) + 0.35 * math.sin(i * 2.6) + 0.01 * i for i in range(n)]


def smooth(signal, radius):
    out = []
    for i in range(len(signal)):
        window = signal[max(0, i - radius):i + radius + 1]
        out.append(sum(window) / len(window))
    return out


def find_peaks(signal, floor):
    return [
        i for i in range(1, len(signal) - 1)
        if signal[i] > floor and signal[i - 1] < signal[i] >= signal[i + 1]
    ]


raw = make_signal(60)
clean = smooth(raw, 2)
peaks = find_peaks(clean, 0.5)
noise = math.sqrt(sum((a - b) ** 2 for a, b in zip(raw, clean)) / len(raw))
print("raw peaks:", len(find_peaks(raw, 0.5)))
print("clean peaks:", " ".join(map(str, peaks)))
print(f"tallest: {max(clean):.4f}")
print(f"noise: {noise:.4f}")
