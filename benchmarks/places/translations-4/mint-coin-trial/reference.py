from statistics import fmean, stdev

STANDARD = 7.988
REMEDY = 0.013
BAGS = {
    "spring": [7.991, 7.985, 7.989, 7.993, 7.986, 7.990],
    "summer": [7.982, 7.987, 7.984, 7.989, 7.981],
    "autumn": [7.988, 7.990, 7.987, 7.989, 7.991, 7.986, 7.989],
}


def capability(weights):
    centre = fmean(weights)
    margin = REMEDY - abs(centre - STANDARD)
    return margin / (3 * stdev(weights))


def verdict(index):
    if index >= 1.33:
        return "pass"
    return "watch" if index >= 1 else "melt"


for bag, weights in BAGS.items():
    index = capability(weights)
    print(f"{bag} mean:", fmean(weights))
    print(f"{bag} capability:", index)
    print(f"{bag} verdict:", verdict(index))
