"""Band levels and dominant tones in a gearbox accelerometer trace."""

from pathlib import Path

import numpy as np

SAMPLE_RATE = 2000.0
BANDS = [(10, 80), (80, 200), (200, 550), (550, 900)]

signal = np.loadtxt(Path(__file__).with_name("accel.txt"))
signal -= signal.mean()
n = signal.size
rms = np.sqrt(np.mean(signal**2))
print("rms", rms)
print("crest_factor", np.abs(signal).max() / rms)
print("kurtosis", np.mean(signal**4) / rms**4)

window = np.hanning(n)
spectrum = np.fft.rfft(signal * window)
freqs = np.fft.rfftfreq(n, d=1 / SAMPLE_RATE)
resolution = SAMPLE_RATE / n
psd = np.abs(spectrum) ** 2 / (SAMPLE_RATE * np.sum(window**2))
psd[1:-1] *= 2

for low, high in BANDS:
    in_band = (freqs >= low) & (freqs < high)
    print(f"band_{low}_{high}_rms", np.sqrt(psd[in_band].sum() * resolution))
print("centroid_hz", np.average(freqs, weights=psd))
print("flatness", np.exp(np.mean(np.log(psd[1:]))) / np.mean(psd[1:]))

level = 10 * np.log10(psd)
peaks = np.flatnonzero((level[1:-1] > level[:-2]) & (level[1:-1] > level[2:])) + 1
strongest = peaks[np.argsort(level[peaks])[::-1][:3]]
for rank, k in enumerate(strongest, start=1):
    left, mid, right = level[k - 1 : k + 2]
    offset = 0.5 * (left - right) / (left - 2 * mid + right)
    print(f"tone{rank}_hz", (k + offset) * resolution)
    print(f"tone{rank}_db", mid - 0.25 * (left - right) * offset)
    print(f"tone{rank}_phase", np.angle(spectrum[k]))
