"""Locate fluorescent beads in a small image and measure their shapes."""

from pathlib import Path

import numpy as np
from scipy import ndimage

SIGMA = 1.0
MICRONS_PER_PIXEL = 0.16

image = np.loadtxt(Path(__file__).with_name("frame.txt"))
smooth = ndimage.gaussian_filter(image, SIGMA, mode="nearest")
background = np.median(smooth)
signal = smooth - background
threshold = 0.25 * signal.max()
labels, count = ndimage.label(signal > threshold)

print("background", background)
print("threshold", threshold)
print("beads", count)

for bead in range(1, count + 1):
    rows, cols = np.nonzero(labels == bead)
    weights = signal[rows, cols]
    points = np.vstack([cols, rows]) * MICRONS_PER_PIXEL
    centre = np.average(points, axis=1, weights=weights)
    cov = np.cov(points, aweights=weights, bias=True)
    minor, major = np.sqrt(np.linalg.eigvalsh(cov))
    tilt = 0.5 * np.arctan2(2 * cov[0, 1], cov[0, 0] - cov[1, 1])
    print(f"bead{bead}_flux", weights.sum())
    print(f"bead{bead}_x", centre[0])
    print(f"bead{bead}_y", centre[1])
    print(f"bead{bead}_major", major)
    print(f"bead{bead}_minor", minor)
    print(f"bead{bead}_tilt_deg", np.degrees(tilt))
