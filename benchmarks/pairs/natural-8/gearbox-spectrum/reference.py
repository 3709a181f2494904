"""Averaged vibration spectrum of a gearbox, with band levels and the mesh frequency."""

from pathlib import Path

import numpy as np

RATE = 2560.0
SEGMENT = 256
TEETH = 17
BANDS = {"shaft": (10, 100), "low": (100, 350), "mesh": (350, 480), "high": (480, 1200)}

signal = np.loadtxt(Path(__file__).with_name("acceleration.txt"))
signal = signal - signal.mean()
window = np.hanning(SEGMENT)

starts = range(0, len(signal) - SEGMENT + 1, SEGMENT // 2)
frames = np.array([signal[s : s + SEGMENT] * window for s in starts])
power = np.abs(np.fft.rfft(frames, axis=1)) ** 2
psd = power.mean(axis=0) / (RATE * np.sum(window**2))
psd[1:-1] *= 2
freqs = np.fft.rfftfreq(SEGMENT, 1 / RATE)
resolution = RATE / SEGMENT

rms = np.sqrt(np.mean(signal**2))
print("rms", rms)
print("crest_factor", np.abs(signal).max() / rms)
print("kurtosis", np.mean(signal**4) / rms**4)

for name, (low, high) in BANDS.items():
    inside = (freqs >= low) & (freqs < high)
    velocity_psd = psd[inside] / (2 * np.pi * freqs[inside]) ** 2
    print(f"{name}_accel_rms", np.sqrt(psd[inside].sum() * resolution))
    print(f"{name}_velocity_mm_s", 1000 * np.sqrt(velocity_psd.sum() * resolution))

# Refine the strongest line with a parabola through the decibel levels.
peak = np.argmax(psd)
left, centre, right = 10 * np.log10(psd[peak - 1 : peak + 2])
offset = 0.5 * (left - right) / (left - 2 * centre + right)
mesh = (peak + offset) * resolution
print("mesh_hz", mesh)
print("shaft_rpm", 60 * mesh / TEETH)
print("centroid_hz", np.average(freqs, weights=psd))
print("flatness", np.exp(np.log(psd).mean()) / psd.mean())
