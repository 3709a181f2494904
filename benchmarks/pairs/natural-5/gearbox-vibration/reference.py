"""Spectrum of a gearbox accelerometer trace with a chipped pinion tooth."""

import numpy as np

FS = 4096.0
N = 1024
SHAFT_HZ = 24.7
TEETH = 19
BANDS = [(10, 200), (200, 700), (700, 1200), (1200, 2000)]

t = np.arange(N) / FS
shaft = 2 * np.pi * SHAFT_HZ * t
since_impact = t % (1 / SHAFT_HZ)
signal = (
    0.15
    + 0.4 * np.sin(shaft)
    + (1 + 0.35 * np.cos(shaft)) * np.sin(TEETH * shaft)
    + 0.3 * np.sin(2 * TEETH * shaft + 0.8)
    + 1.8 * np.exp(-350 * since_impact) * np.sin(2 * np.pi * 1480 * since_impact)
)
signal = signal - signal.mean()

window = np.hanning(N)
magnitude = np.abs(np.fft.rfft(signal * window))
freqs = np.fft.rfftfreq(N, 1 / FS)
amplitude = 2 * magnitude / window.sum()
psd = magnitude**2 / (FS * np.sum(window**2))
psd[1:-1] *= 2

rms = np.sqrt(np.mean(signal**2))
print("rms", rms)
print("crest_factor", np.abs(signal).max() / rms)
print("kurtosis", np.mean(signal**4) / rms**4)
print("centroid_hz", np.sum(freqs * psd) / psd.sum())

for low, high in BANDS:
    in_band = (freqs >= low) & (freqs < high)
    print(f"band_rms_{low}_{high}", np.sqrt(psd[in_band].sum() * FS / N))

for order in [1, TEETH - 1, TEETH, TEETH + 1, 2 * TEETH]:
    guess = round(order * SHAFT_HZ * N / FS)
    k = guess - 2 + amplitude[guess - 2 : guess + 3].argmax()
    left, mid, right = np.log(amplitude[k - 1 : k + 2])
    offset = 0.5 * (left - right) / (left - 2 * mid + right)
    print(f"order{order}_hz", (k + offset) * FS / N)
    print(f"order{order}_g", np.exp(mid - 0.25 * (left - right) * offset))
