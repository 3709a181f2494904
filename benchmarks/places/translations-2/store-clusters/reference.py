import numpy as np

POINTS = np.array([
    [1.0, 1.2], [5.5, 8.1], [9.2, 2.3], [1.6, 0.7], [2.4, 2.1], [4.8, 7.0],
    [6.3, 6.6], [8.1, 1.1], [7.7, 3.4], [0.5, 2.9], [5.1, 9.4], [9.9, 0.6],
])


def assign(points, centres):
    gaps = ((points[:, None, :] - centres[None, :, :]) ** 2).sum(axis=2)
    return gaps.argmin(axis=1)


def kmeans(points, k, rounds):
    centres = points[:k].copy()
    for _ in range(rounds):
        labels = assign(points, centres)
        for c in range(k):
            centres[c] = points[labels == c].mean(axis=0)
    return centres, labels


centres, labels = kmeans(POINTS, 3, 4)
for c, (x, y) in enumerate(centres):
    print(f"cluster {c}: size {(labels == c).sum()} centre {x:.3f} {y:.3f}")
print(f"inertia: {((POINTS - centres[labels]) ** 2).sum():.3f}")
