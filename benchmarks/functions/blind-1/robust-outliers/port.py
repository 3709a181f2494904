import numpy as np


def outlier_count(values: list[float], cutoff: float) -> int:
    if len(values) < 3:
        raise ValueError("need at least three values")
    deviations = np.abs(np.asarray(values, dtype=float) - np.median(values))
    spread = np.median(deviations)
    return int(np.sum(deviations > cutoff * spread))
