"""Group wells by their major-ion chemistry with k-means."""

from pathlib import Path

import numpy as np

K = 3
IONS = ["calcium", "sodium", "chloride", "sulphate"]


def farthest_first(points, k):
    chosen = [0]
    while len(chosen) < k:
        gaps = np.linalg.norm(points[:, None] - points[chosen], axis=2).min(axis=1)
        chosen.append(int(gaps.argmax()))
    return points[chosen]


def kmeans(points, k):
    centres = farthest_first(points, k)
    for _ in range(100):
        squared = ((points[:, None] - centres) ** 2).sum(axis=2)
        labels = squared.argmin(axis=1)
        updated = np.array([points[labels == j].mean(axis=0) for j in range(k)])
        if np.allclose(updated, centres):
            break
        centres = updated
    return centres, labels


def silhouette(points, labels):
    distance = np.linalg.norm(points[:, None] - points, axis=2)
    scores = np.empty(len(points))
    for i, own in enumerate(labels):
        same = labels == own
        within = distance[i, same].sum() / (same.sum() - 1)
        nearest = min(distance[i, labels == j].mean() for j in range(K) if j != own)
        scores[i] = (nearest - within) / max(nearest, within)
    return scores


samples = np.loadtxt(Path(__file__).with_name("wells.csv"), delimiter=",", skiprows=1)
logs = np.log10(samples)
mean, spread = logs.mean(axis=0), logs.std(axis=0)
scaled = (logs - mean) / spread
centres, labels = kmeans(scaled, K)
scores = silhouette(scaled, labels)
typical = 10 ** (centres * spread + mean)

for j in range(K):
    print(f"group{j}_wells", np.count_nonzero(labels == j))
    for ion, value in zip(IONS, typical[j], strict=True):
        print(f"group{j}_{ion}", value)
    print(f"group{j}_silhouette", scores[labels == j].mean())
print("inertia", np.sum((scaled - centres[labels]) ** 2))
print("silhouette", scores.mean())
