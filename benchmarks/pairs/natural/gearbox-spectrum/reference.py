"""Vibration spectrum of a gearbox: strongest tones, band levels and overall velocity."""

from pathlib import Path

import numpy as np

RATE = 2048.0
BANDS = [(10, 100), (100, 350), (350, 500), (500, 1000)]

accel = np.loadtxt(Path(__file__).with_name("accel.txt"))
accel = accel - accel.mean()
n = len(accel)
rms = np.sqrt(np.mean(accel**2))
print("rms", rms)
print("crest_factor", np.abs(accel).max() / rms)
print("kurtosis", np.mean(accel**4) / rms**4)

window = np.hanning(n)
magnitude = np.abs(np.fft.rfft(accel * window))
freq = np.fft.rfftfreq(n, 1 / RATE)
level = 20 * np.log10(2 * magnitude / window.sum())
psd = 2 * magnitude**2 / (RATE * np.sum(window**2))
df = RATE / n

peaks = np.flatnonzero((level[1:-1] > level[:-2]) & (level[1:-1] > level[2:])) + 1
strongest = peaks[np.argsort(-level[peaks])][:5]
for rank, k in enumerate(strongest, start=1):
    left, mid, right = level[k - 1 : k + 2]
    offset = 0.5 * (left - right) / (left - 2 * mid + right)
    print(f"tone{rank}_hz", freq[k] + offset * df)
    print(f"tone{rank}_db", mid - 0.25 * (left - right) * offset)

for low, high in BANDS:
    inside = (freq >= low) & (freq < high)
    print(f"band_{low}_{high}", np.sqrt(psd[inside].sum() * df))

usable = (freq >= 10) & (freq < 1000)
velocity_psd = psd[usable] / (2 * np.pi * freq[usable]) ** 2
print("velocity_mm_s", 1000 * np.sqrt(velocity_psd.sum() * df))
print("centroid_hz", np.average(freq[usable], weights=psd[usable]))
