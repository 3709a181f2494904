"""Averaged vibration spectrum of a gearbox, with its band levels and main tones."""

from pathlib import Path

import numpy as np

RATE = 2000.0
SEGMENT = 128
BANDS = [(10, 100), (100, 300), (300, 600), (600, 950)]

signal = np.loadtxt(Path(__file__).with_name("acceleration.txt"))
signal -= signal.mean()
window = np.hanning(SEGMENT)
starts = range(0, len(signal) - SEGMENT + 1, SEGMENT // 2)
frames = np.array([signal[s : s + SEGMENT] * window for s in starts])

power = np.mean(np.abs(np.fft.rfft(frames, axis=1)) ** 2, axis=0)
density = power / (RATE * np.sum(window**2))
density[1:-1] *= 2
freqs = np.fft.rfftfreq(SEGMENT, 1 / RATE)
width = RATE / SEGMENT

rms = np.sqrt(np.mean(signal**2))
print("rms", rms)
print("crest_factor", np.abs(signal).max() / rms)
print("kurtosis", np.mean(signal**4) / rms**4)
print("centroid_hz", np.average(freqs, weights=density))
print("flatness", np.exp(np.log(density).mean()) / density.mean())

for low, high in BANDS:
    inside = (freqs >= low) & (freqs < high)
    print(f"band_{low}_{high}_rms", np.sqrt(density[inside].sum() * width))

level = 10 * np.log10(density)
peaks = np.flatnonzero((level[1:-1] > level[:-2]) & (level[1:-1] > level[2:])) + 1
for rank, k in enumerate(peaks[np.argsort(-level[peaks])][:3], start=1):
    left, top, right = level[k - 1 : k + 2]
    shift = 0.5 * (left - right) / (left - 2 * top + right)
    print(f"tone{rank}_hz", (k + shift) * width)
    print(f"tone{rank}_db", top - 0.25 * (left - right) * shift)
