import math

RAIN = [78.2, 55.1, 61.7, 43.9, 49.3, 31.4, 22.8, 36.5, 58.6, 91.3, 104.7, 88.4]


def mean(values):
    return sum(values) / len(values)


def median(values):
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def autocorrelation(values, lag):
    centre = mean(values)
    top = sum((a - centre) * (b - centre) for a, b in zip(values, values[lag:]))
    return top / sum((v - centre) ** 2 for v in values)


average = mean(RAIN)
spread = math.sqrt(sum((v - average) ** 2 for v in RAIN) / (len(RAIN) - 1))
print(f"mean {average:.3f}")
print(f"median {median(RAIN):.3f}")
print(f"deviation {spread:.3f}")
for lag in (1, 2, 3):
    print(f"lag {lag} correlation {autocorrelation(RAIN, lag):.4f}")
