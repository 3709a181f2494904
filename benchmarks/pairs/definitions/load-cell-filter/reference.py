"""Settling of a low-pass filter on a vibrating weighing belt."""

import numpy as np
from scipy import signal

B = [0.000241359049, 0.000482718098, 0.000241359049]
A = [1.0, -1.95557824, 0.956543677]
GRAMS_PER_COUNT = 0.0625

n = np.arange(400)
counts = np.where(n >= 20, 8200, 150) + (n * 37) % 101 - 50
grams = counts * GRAMS_PER_COUNT
smooth = signal.lfilter(B, A, grams)

for i in range(39, 400, 40):
    print(f"sample {i}: {smooth[i]:.9f}")
print(f"peak: {smooth.max():.9f}")
