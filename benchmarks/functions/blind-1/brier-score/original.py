import numpy as np


def brier_score(forecasts: list[float], outcomes: list[bool]) -> float:
    if len(forecasts) == 0 or len(forecasts) != len(outcomes):
        raise ValueError("need one outcome for each forecast")
    p = np.asarray(forecasts, dtype=float)
    if np.any((p < 0) | (p > 1)):
        raise ValueError("forecasts must be probabilities")
    return float(np.mean((p - np.asarray(outcomes, dtype=float)) ** 2))
