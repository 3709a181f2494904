"""Segment shoppers by recency, order count and basket size with k-means."""

from pathlib import Path

import numpy as np

K = 4


def distances(points, centres):
    return np.linalg.norm(points[:, None, :] - centres[None, :, :], axis=2)


def farthest_first(points, k):
    centres = [points[0]]
    while len(centres) < k:
        nearest = distances(points, np.array(centres)).min(axis=1)
        centres.append(points[nearest.argmax()])
    return np.array(centres)


def kmeans(points, k):
    centres = farthest_first(points, k)
    for _ in range(100):
        labels = distances(points, centres).argmin(axis=1)
        updated = np.array([points[labels == j].mean(axis=0) for j in range(k)])
        shift = np.abs(updated - centres).max()
        centres = updated
        if shift < 1e-8:
            break
    return centres, labels


def silhouette(points, labels):
    pairwise = distances(points, points)
    scores = []
    for row, own in zip(pairwise, labels, strict=True):
        inside = row[labels == own].sum() / (np.sum(labels == own) - 1)
        outside = min(row[labels == j].mean() for j in range(K) if j != own)
        scores.append((outside - inside) / max(inside, outside))
    return np.mean(scores)


raw = np.loadtxt(Path(__file__).with_name("shoppers.csv"), delimiter=",", skiprows=1)
logged = np.log1p(raw)
mu = logged.mean(axis=0)
sigma = logged.std(axis=0)
scaled = (logged - mu) / sigma

centres, labels = kmeans(scaled, K)
profiles = np.expm1(centres * sigma + mu)
revenue = raw[:, 1] * raw[:, 2]
for j in range(K):
    print(f"segment{j}_size", np.sum(labels == j))
    for name, value in zip(["recency", "orders", "basket"], profiles[j], strict=True):
        print(f"segment{j}_{name}", value)
    print(f"segment{j}_revenue_share", revenue[labels == j].sum() / revenue.sum())
print("inertia", np.sum((scaled - centres[labels]) ** 2))
print("silhouette", silhouette(scaled, labels))
