"""Diversity, rarefied richness and dissimilarity for meadow survey plots."""

from pathlib import Path

import numpy as np
from scipy.spatial.distance import pdist
from scipy.special import entr, gammaln

SAMPLE = 25

table = np.loadtxt(Path(__file__).with_name("counts.csv"), delimiter=",", skiprows=1, dtype=str)
plots = table[:, 0]
counts = table[:, 1:].astype(float)


def log_choose(n, k):
    return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)


def rarefied_richness(row):
    total = row.sum()
    others = total - row[row > 0]
    missable = others[others >= SAMPLE]
    missed = np.exp(log_choose(missable, SAMPLE) - log_choose(total, SAMPLE))
    return len(others) - missed.sum()


shares = counts / counts.sum(axis=1, keepdims=True)
shannon = entr(shares).sum(axis=1)
inverse_simpson = 1 / np.sum(shares**2, axis=1)
evenness = shannon / np.log(np.count_nonzero(counts, axis=1))

for i, plot in enumerate(plots):
    print(f"{plot}_shannon", shannon[i])
    print(f"{plot}_inverse_simpson", inverse_simpson[i])
    print(f"{plot}_evenness", evenness[i])
    print(f"{plot}_rarefied", rarefied_richness(counts[i]))

gamma = np.exp(entr(shares.mean(axis=0)).sum())
bray_curtis = pdist(np.sqrt(counts), "braycurtis")
print("gamma_diversity", gamma)
print("beta_diversity", gamma / np.exp(shannon.mean()))
print("bray_curtis_mean", bray_curtis.mean())
print("bray_curtis_median", np.median(bray_curtis))
print("hellinger_max", pdist(np.sqrt(shares)).max())
