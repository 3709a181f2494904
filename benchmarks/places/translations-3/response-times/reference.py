SAMPLES = {
    "search": [120, 340, 215, 180, 410, 199, 260, 305],
    "login": [85, 102, 97, 240, 76, 133, 91, 1180, 110],
    "upload": [950, 1200, 870, 2300, 1010, 640, 1500],
}


def quantile(ordered, q):
    pos = (len(ordered) - 1) * q
    low = int(pos)
    high = min(low + 1, len(ordered) - 1)
    return ordered[low] + (ordered[high] - ordered[low]) * (pos - low)


def summarise(values):
    ordered = sorted(values)
    q1, q2, q3 = (quantile(ordered, q) for q in (0.25, 0.5, 0.75))
    fence = q3 + 1.5 * (q3 - q1)
    return {
        "mean": sum(values) / len(values),
        "median": q2,
        "iqr": q3 - q1,
        "slow": len([v for v in values if v > fence]),
    }


for endpoint, values in SAMPLES.items():
    s = summarise(values)
    print(f"{endpoint} mean: {s['mean']:.3f}")
    print(f"{endpoint} median: {s['median']:.2f}")
    print(f"{endpoint} iqr: {s['iqr']:.2f}")
    print(f"{endpoint} slow: {s['slow']}")
