"""Smooth a thermal camera's frame and report each row."""

import numpy as np
from scipy import ndimage

KELVIN_PER_COUNT = 0.04
KERNEL = np.array([1, 4, 6, 4, 1]) / 16


def blur(frame):
    for axis in (0, 1):
        frame = ndimage.convolve1d(frame, KERNEL, axis=axis, mode="mirror")
    return frame


counts = np.loadtxt("data.csv", delimiter=",")
celsius = blur(counts) * KELVIN_PER_COUNT - 273.15

print("row,coldest,hottest,hot_column")
for i, row in enumerate(celsius):
    print(i, row.min(), row.max(), row.argmax(), sep=",")
print("span", np.ptp(celsius), sep=",")
