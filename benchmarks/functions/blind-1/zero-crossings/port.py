def crossing_rate(signal: list[float], dead_band: float) -> float:
    if dead_band < 0:
        raise ValueError("dead band must not be negative")
    if len(signal) < 2:
        return 0.0
    band = float(dead_band)
    positive = [x > 0 for x in map(float, signal) if abs(x) > band]
    crossings = sum(a != b for a, b in zip(positive, positive[1:]))
    return crossings / (len(signal) - 1)
