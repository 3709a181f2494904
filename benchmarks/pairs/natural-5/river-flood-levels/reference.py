"""Design floods for a bridge site, from L-moment fits to annual peak flows."""

import math
import statistics
from pathlib import Path

EULER = 0.5772156649015329
RETURN_PERIODS = [2, 10, 50, 100, 200]

peaks = sorted(float(line) for line in Path("peaks.txt").read_text().split())
n = len(peaks)

b0 = statistics.fmean(peaks)
b1 = sum(i / (n - 1) * q for i, q in enumerate(peaks)) / n
b2 = sum(i * (i - 1) / ((n - 1) * (n - 2)) * q for i, q in enumerate(peaks)) / n
l2 = 2 * b1 - b0
l_skew = (6 * b2 - 6 * b1 + b0) / l2

gumbel_scale = l2 / math.log(2)
gumbel_location = b0 - EULER * gumbel_scale

shape = -l_skew
ratio = shape * math.pi / math.sin(shape * math.pi)
logistic_scale = l2 / ratio
logistic_location = b0 - logistic_scale * (1 - ratio) / shape


def gumbel_flow(p):
    return gumbel_location - gumbel_scale * math.log(-math.log(p))


def logistic_flow(p):
    return logistic_location + logistic_scale / shape * (1 - ((1 - p) / p) ** shape)


positions = [(rank - 0.44) / (n + 0.12) for rank in range(1, n + 1)]

print("mean", b0)
print("median", statistics.median(peaks))
print("stdev", statistics.stdev(peaks))
print("l_cv", l2 / b0)
print("l_skew", l_skew)
for name, flow in [("gumbel", gumbel_flow), ("logistic", logistic_flow)]:
    errors = [flow(p) - q for p, q in zip(positions, peaks, strict=True)]
    print(f"{name}_rmse", math.sqrt(statistics.fmean(e * e for e in errors)))
    for period in RETURN_PERIODS:
        print(f"{name}_q{period}", flow(1 - 1 / period))
