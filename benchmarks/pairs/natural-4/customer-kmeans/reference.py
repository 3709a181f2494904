"""Segment customers by recency, order count and basket size."""

from pathlib import Path

import numpy as np

K = 4
FEATURES = ["recency", "orders", "basket"]


def farthest_first(points, k):
    centres = [points[np.argmin(np.linalg.norm(points, axis=1))]]
    while len(centres) < k:
        gaps = np.min([np.linalg.norm(points - c, axis=1) for c in centres], axis=0)
        centres.append(points[np.argmax(gaps)])
    return np.array(centres)


def kmeans(points, k, max_iter=100):
    centres = farthest_first(points, k)
    for _ in range(max_iter):
        sq_dist = ((points[:, None, :] - centres[None, :, :]) ** 2).sum(axis=2)
        labels = sq_dist.argmin(axis=1)
        updated = np.array([points[labels == j].mean(axis=0) for j in range(k)])
        shift = np.abs(updated - centres).max()
        centres = updated
        if shift < 1e-10:
            break
    return centres, labels


def silhouette(points, labels):
    dist = np.linalg.norm(points[:, None] - points[None, :], axis=2)
    scores = []
    for i, own in enumerate(labels):
        same = labels == own
        inside = dist[i, same].sum() / (same.sum() - 1)
        outside = min(dist[i, labels == j].mean() for j in range(K) if j != own)
        scores.append((outside - inside) / max(inside, outside))
    return np.mean(scores)


raw = np.loadtxt(Path(__file__).with_name("customers.csv"), delimiter=",", skiprows=1)
logged = np.log1p(raw)
mean, std = logged.mean(axis=0), logged.std(axis=0)
scaled = (logged - mean) / std

centres, labels = kmeans(scaled, K)
profiles = np.expm1(centres * std + mean)
for j in range(K):
    print(f"segment{j}_size", np.count_nonzero(labels == j))
    for name, value in zip(FEATURES, profiles[j], strict=True):
        print(f"segment{j}_{name}", value)
print("inertia", np.sum((scaled - centres[labels]) ** 2))
print("silhouette", silhouette(scaled, labels))
