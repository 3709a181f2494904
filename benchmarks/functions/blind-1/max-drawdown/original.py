from itertools import accumulate


def max_drawdown(prices: list[float]) -> float:
    """Largest fall from a running peak, as a fraction of that peak."""
    values = [float(p) for p in prices]
    if any(v <= 0 for v in values):
        raise ValueError("prices must be positive")
    peaks = accumulate(values, max)
    return max(((peak - v) / peak for peak, v in zip(peaks, values)), default=0.0)
