"""Control limits, CUSUM and process capability for a bottle filling line."""
import math
import statistics

# millilitres over the nominal fill, four bottles an hour
SUBGROUPS = [
    [2.1, 3.4, 1.8, 2.9], [3.0, 2.2, 2.7, 1.5], [1.9, 2.6, 3.3, 2.4], [2.8, 1.2, 2.0, 2.5],
    [2.3, 3.1, 2.6, 3.6], [1.7, 2.4, 1.1, 2.2], [2.9, 3.5, 2.3, 3.0], [3.2, 2.7, 3.9, 3.1],
    [3.8, 3.0, 4.4, 3.5], [3.3, 4.1, 2.8, 3.7], [4.2, 3.6, 4.7, 3.4], [2.6, 3.2, 1.9, 2.8],
]
BASELINE, D2, D4 = 7, 2.059, 2.282
LOWER_SPEC, UPPER_SPEC, TARGET = 0.0, 5.5, 2.5


def limits(groups):
    centre = statistics.fmean(statistics.fmean(g) for g in groups)
    mean_range = statistics.fmean(max(g) - min(g) for g in groups)
    return centre, mean_range, mean_range / D2


def cusum(scores, slack=0.5):
    level, path = 0.0, []
    for z in scores:
        level = max(0.0, level + z - slack)
        path.append(level)
    return path


def capability(values, sigma):
    mean, overall = statistics.fmean(values), statistics.pstdev(values)
    margin = min(UPPER_SPEC - mean, mean - LOWER_SPEC)
    width = UPPER_SPEC - LOWER_SPEC
    fit = statistics.NormalDist(mean, overall)
    return {
        "cp": width / (6 * sigma),
        "cpk": margin / (3 * sigma),
        "ppk": margin / (3 * overall),
        "cpm": width / (6 * math.hypot(overall, mean - TARGET)),
        "defects_ppm": 1e6 * (fit.cdf(LOWER_SPEC) + 1 - fit.cdf(UPPER_SPEC)),
    }


centre, mean_range, sigma = limits(SUBGROUPS[:BASELINE])
error = sigma / math.sqrt(len(SUBGROUPS[0]))
scores = [(statistics.fmean(g) - centre) / error for g in SUBGROUPS]
results = {
    "centre": centre,
    "lower_limit": centre - 3 * error,
    "upper_limit": centre + 3 * error,
    "range_limit": D4 * mean_range,
    "cusum_high_peak": max(cusum(scores)),
    "cusum_low_peak": max(cusum([-z for z in scores])),
    "cusum_high_last": cusum(scores)[-1],
}
results.update(capability([v for g in SUBGROUPS for v in g], sigma))
for label, value in results.items():
    print(f"{label} {value:.11g}")
print("hours_out_of_control", sum(abs(z) > 3 for z in scores))
