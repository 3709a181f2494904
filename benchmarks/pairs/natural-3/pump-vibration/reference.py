"""Condition indicators from a quarter second of a pump's accelerometer signal."""

import numpy as np

RATE = 2048
COUNTS_PER_G = 4096
BANDS = [(8, 80), (80, 240), (240, 560), (560, 1000)]

signal = np.loadtxt("counts.txt").ravel() * 9.80665 / COUNTS_PER_G
n = len(signal)
signal = signal - signal.mean()

rms = np.sqrt(np.mean(signal**2))
crest = np.abs(signal).max() / rms
kurtosis = np.mean(signal**4) / rms**4

window = np.hanning(n)
spectrum = np.fft.rfft(signal * window)
freqs = np.fft.rfftfreq(n, 1 / RATE)
density = np.abs(spectrum) ** 2 / (RATE * np.sum(window**2))
density[1:-1] *= 2
step = RATE / n

peak = np.argmax(density)
left, middle, right = np.log(density[peak - 1 : peak + 2])
offset = 0.5 * (left - right) / (left - 2 * middle + right)

velocity = density[2:] / (2 * np.pi * freqs[2:]) ** 2

print("rms", rms)
print("crest", crest)
print("kurtosis", kurtosis)
print("peak_hz", (peak + offset) * step)
print("centroid_hz", np.sum(freqs * density) / density.sum())
print("velocity_mm_s", 1000 * np.sqrt(velocity.sum() * step))
for low, high in BANDS:
    power = density[(freqs >= low) & (freqs < high)].sum() * step
    print(f"band_{low}_rms", np.sqrt(power))
    print(f"band_{low}_db", 10 * np.log10(power / 1e-12))
