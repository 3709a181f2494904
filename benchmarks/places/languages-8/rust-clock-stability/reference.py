"""Stability figures of an oscillator from its time error in nanoseconds."""
import math

PHASE_NS = [0.0, 3.1, 5.4, 9.8, 12.2, 14.1, 18.9, 23.5, 25.2, 29.7, 35.1, 37.4,
            40.2, 46.8, 51.3, 53.9, 59.6, 66.0, 69.1, 72.7, 79.9, 85.2, 88.4, 95.6]
INTERVAL_S = 10.0


def differences(values, lag):
    return [b - a for a, b in zip(values, values[lag:])]


def mean_square(values):
    return sum(v * v for v in values) / len(values)


def allan(m):
    second = differences(differences(PHASE_NS, m), m)
    return math.sqrt(mean_square(second) / 2) / (m * INTERVAL_S)


def hadamard(m):
    third = differences(differences(differences(PHASE_NS, m), m), m)
    return math.sqrt(mean_square(third) / 6) / (m * INTERVAL_S)


def time_deviation(m):
    second = differences(differences(PHASE_NS, m), m)
    averaged = [sum(second[i:i + m]) / m for i in range(len(second) - m + 1)]
    return math.sqrt(mean_square(averaged) / 6)


def worst_wander(m):
    offset = (PHASE_NS[-1] - PHASE_NS[0]) / (len(PHASE_NS) - 1)
    residual = [x - offset * i for i, x in enumerate(PHASE_NS)]
    windows = [residual[i:i + m + 1] for i in range(len(residual) - m)]
    return max(max(w) - min(w) for w in windows)


for m in (1, 2, 4, 6):
    print(f"allan at {m}: {allan(m):.13f}")
    print(f"hadamard at {m}: {hadamard(m):.13f}")
    print(f"time deviation at {m}: {time_deviation(m):.12f}")
    print(f"wander at {m}: {worst_wander(m):.11f}")
print(f"noise slope: {math.log(allan(4) / allan(1)) / math.log(4):.12f}")
