"""Group bike-share docks by how their departures spread over the day."""

import numpy as np

K = 3
PERIODS = ["early", "morning", "midday", "evening", "night"]

trips = np.loadtxt("departures.csv", delimiter=",", skiprows=1)
totals = trips.sum(axis=1)
shares = trips / totals[:, None]
features = np.column_stack([shares, np.log(totals)])
z = (features - features.mean(axis=0)) / features.std(axis=0)


def squared_distances(points, centres):
    return ((points[:, None, :] - centres[None, :, :]) ** 2).sum(axis=2)


# Seed with the busiest dock, then keep adding the dock farthest from every seed.
seeds = [int(totals.argmax())]
while len(seeds) < K:
    seeds.append(int(squared_distances(z, z[seeds]).min(axis=1).argmax()))
centres = z[seeds]

labels = np.full(len(z), -1)
for _ in range(50):
    nearest = squared_distances(z, centres).argmin(axis=1)
    if np.array_equal(nearest, labels):
        break
    labels = nearest
    centres = np.array([z[labels == k].mean(axis=0) for k in range(K)])

inertia = ((z - centres[labels]) ** 2).sum()
pairwise = np.sqrt(squared_distances(z, z))
silhouette = np.empty(len(z))
for i, own in enumerate(labels):
    within = pairwise[i, labels == own].sum() / ((labels == own).sum() - 1)
    between = min(pairwise[i, labels == k].mean() for k in range(K) if k != own)
    silhouette[i] = (between - within) / max(within, between)

print("inertia", inertia)
print("silhouette", silhouette.mean())
for k in range(K):
    members = labels == k
    print(f"cluster{k}_docks", members.sum())
    for period, share in zip(PERIODS, shares[members].mean(axis=0), strict=True):
        print(f"cluster{k}_{period}", share)
