"""Group wells by water chemistry with fuzzy c-means."""

from pathlib import Path

import numpy as np

CLUSTERS = 3
FUZZINESS = 1.8
IONS = ["calcium", "magnesium", "chloride", "nitrate"]


def squared_distances(points, centres):
    return ((points[:, None, :] - centres[None, :, :]) ** 2).sum(axis=2)


def memberships(dist2):
    closeness = np.maximum(dist2, 1e-12) ** (-1 / (FUZZINESS - 1))
    return closeness / closeness.sum(axis=1, keepdims=True)


samples = np.loadtxt(Path(__file__).with_name("wells.csv"), delimiter=",", skiprows=1)
logs = np.log10(samples)
mean = logs.mean(axis=0)
spread = logs.std(axis=0, ddof=1)
scores = (logs - mean) / spread

# Start from the wells with the lowest, middle and highest chloride.
order = np.argsort(samples[:, 2], kind="stable")
centres = scores[order[[0, len(order) // 2, -1]]]
for _ in range(200):
    weights = memberships(squared_distances(scores, centres)) ** FUZZINESS
    updated = weights.T @ scores / weights.sum(axis=0)[:, None]
    shift = np.abs(updated - centres).max()
    centres = updated
    if shift < 1e-7:
        break

dist2 = squared_distances(scores, centres)
u = memberships(dist2)
sizes = np.bincount(u.argmax(axis=1), minlength=CLUSTERS)
typical = 10 ** (centres * spread + mean)
for k in range(CLUSTERS):
    print(f"cluster{k}_wells", sizes[k])
    for ion, value in zip(IONS, typical[k], strict=True):
        print(f"cluster{k}_{ion}", value)
print("objective", np.sum(u**FUZZINESS * dist2))
print("partition_coefficient", np.sum(u**2) / len(u))
print("partition_entropy", -np.sum(u * np.log(u)) / len(u))
