"""Split a field into management zones by k-means on soil samples."""

from pathlib import Path

import numpy as np

ZONES = 4
FEATURES = ["ph", "organic", "clay", "phosphorus"]


def distances(a, b):
    return np.linalg.norm(a[:, None, :] - b[None, :, :], axis=2)


def kmeans(points, k):
    centres = points[:1]
    while len(centres) < k:
        farthest = distances(points, centres).min(axis=1).argmax()
        centres = np.vstack([centres, points[farthest]])
    for _ in range(100):
        labels = distances(points, centres).argmin(axis=1)
        updated = np.array([points[labels == j].mean(axis=0) for j in range(k)])
        shift = np.abs(updated - centres).max()
        centres = updated
        if shift < 1e-8:
            break
    return centres, labels


def silhouette(points, labels, k):
    scores = []
    for row, own in zip(distances(points, points), labels, strict=True):
        mates = labels == own
        within = row[mates].sum() / (mates.sum() - 1)
        nearest = min(row[labels == j].mean() for j in range(k) if j != own)
        scores.append((nearest - within) / max(nearest, within))
    return np.mean(scores)


samples = np.loadtxt(Path(__file__).with_name("samples.csv"), delimiter=",", skiprows=1)
mean, spread = samples.mean(axis=0), samples.std(axis=0)
scaled = (samples - mean) / spread
centres, labels = kmeans(scaled, ZONES)

for zone, centre in enumerate(centres * spread + mean):
    print(f"zone{zone}_samples", np.count_nonzero(labels == zone))
    for name, value in zip(FEATURES, centre, strict=True):
        print(f"zone{zone}_{name}", value)
print("inertia", ((scaled - centres[labels]) ** 2).sum())
print("silhouette", silhouette(scaled, labels, ZONES))
