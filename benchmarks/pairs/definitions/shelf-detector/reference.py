"""Score a product detector's boxes against the hand-drawn ones."""

import numpy as np


def area(top_left, bottom_right):
    sides = np.clip(bottom_right - top_left, 0, None)
    return sides[:, 0] * sides[:, 1]


def iou(a, b):
    shared = area(np.maximum(a[:, :2], b[:, :2]), np.minimum(a[:, 2:], b[:, 2:]))
    union = area(a[:, :2], a[:, 2:]) + area(b[:, :2], b[:, 2:]) - shared
    return shared / union


boxes = np.loadtxt("data.csv", delimiter=",", skiprows=1)
overlap = iou(boxes[:, :4], boxes[:, 4:])

for number, value in enumerate(overlap, 1):
    print(f"box {number}: iou {value}")
for threshold in (0.5, 0.65, 0.75):
    print(f"recall at {threshold}: {np.mean(overlap >= threshold)}")
print(f"worst: {overlap.min()}")
