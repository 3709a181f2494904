import math


def latency_summary(samples_ms):
    if not samples_ms:
        raise ValueError("no samples")
    ordered = sorted(samples_ms)

    def percentile(p):
        return ordered[math.ceil(p * len(ordered) / 100) - 1]

    return {"p50": percentile(50), "p90": percentile(90), "max": ordered[-1]}
