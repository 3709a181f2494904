"""Shrink a colour patch to the grey 4 x 4 input of a small network."""

import numpy as np
from scipy import ndimage

SIDE = 4
LUMA = np.array([0.299, 0.587, 0.114])
MEAN, STD = 0.45, 0.225


def preprocess(image):
    grey = image @ LUMA
    small = ndimage.zoom(grey, SIDE / len(grey), order=1, mode="nearest")
    return (small / 255 - MEAN) / STD


pixels = np.loadtxt("data.csv", delimiter=",", skiprows=1)
tensor = preprocess(pixels.reshape(10, 10, 3))
for row in tensor:
    print(" ".join(f"{v:10.6f}" for v in row))
print(f"mean {tensor.mean():.6f}")
