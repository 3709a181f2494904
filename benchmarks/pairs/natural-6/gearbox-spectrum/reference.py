"""Vibration report for a gearbox: spectral peaks, band levels and velocity severity."""

from pathlib import Path

import numpy as np
from scipy import fft

SAMPLE_RATE = 2048.0
BANDS = {"shaft": (10, 100), "mid": (100, 350), "mesh": (350, 500), "high": (500, 1000)}

accel = np.loadtxt(Path(__file__).with_name("accel.csv"), skiprows=1)
accel -= accel.mean()
n = len(accel)
rms = np.sqrt(np.mean(accel**2))
print("rms", rms)
print("crest_factor", np.abs(accel).max() / rms)
print("kurtosis", np.mean(accel**4) / rms**4)

window = np.hanning(n + 1)[:-1]
spectrum = np.abs(fft.rfft(accel * window))
freqs = fft.rfftfreq(n, 1 / SAMPLE_RATE)
resolution = SAMPLE_RATE / n
amplitude = 2 * spectrum / window.sum()
density = 2 * spectrum**2 / (SAMPLE_RATE * np.sum(window**2))

inner = amplitude[1:-1]
peaks = np.flatnonzero((inner > amplitude[:-2]) & (inner > amplitude[2:])) + 1
strongest = peaks[np.argsort(amplitude[peaks])[::-1][:5]]
for rank, k in enumerate(strongest, start=1):
    left, top, right = 20 * np.log10(amplitude[k - 1 : k + 2])
    offset = 0.5 * (left - right) / (left - 2 * top + right)
    print(f"peak{rank}_hz", (k + offset) * resolution)
    print(f"peak{rank}_db", top - 0.25 * (left - right) * offset)

for name, (low, high) in BANDS.items():
    inside = (freqs >= low) & (freqs < high)
    print(f"band_{name}_rms", np.sqrt(density[inside].sum() * resolution))

rated = (freqs >= 10) & (freqs < 1000)
velocity_density = density[rated] / (2 * np.pi * freqs[rated]) ** 2
print("velocity_mm_s", 1000 * np.sqrt(velocity_density.sum() * resolution))
print("centroid_hz", np.average(freqs[rated], weights=density[rated]))
