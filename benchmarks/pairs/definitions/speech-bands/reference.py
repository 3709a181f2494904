"""Band levels of one frame of a synthetic vowel."""

import melbank
import numpy as np

RATE = 8000
SIZE = 256
BANDS = 14
PITCH = 137.0

t = np.arange(SIZE) / RATE
frame = sum(np.sin(2 * np.pi * PITCH * h * t) / h for h in range(1, 26))
frame = np.append(frame[0], frame[1:] - 0.97 * frame[:-1])
power = np.abs(np.fft.rfft(frame * np.hamming(SIZE))) ** 2
bank = melbank.filters(RATE, SIZE, BANDS)
levels = 10 * np.log10(bank @ power + 1e-10)

print(f"frame power: {power.sum():.5f}")
for band, level in enumerate(levels):
    print(f"band {band}: {level:.5f} dB")
