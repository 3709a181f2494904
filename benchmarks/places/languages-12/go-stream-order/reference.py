"""Strahler order, Shreve magnitude and main stems of a river system."""
from collections import Counter, defaultdict

# reach>receiving reach:length in metres
SURVEY = """alder>fell:1840 birch>fell:2310 crag>gill:990 dove>gill:1475 elm>gill:1220
fell>kirk:3150 gill>kirk:2680 hazel>lune:2045 ivy>lune:1630 kirk>mere:4420
juniper>mere:3890 lune>nidd:5260 mere>nidd:2975 nidd>sea:6110"""


def parse(text):
    feeders, length = defaultdict(list), {}
    for item in text.split():
        link, metres = item.split(":")
        name, below = link.split(">")
        feeders[below].append(name)
        length[name] = int(metres)
    return feeders, length


def describe(name, feeders, length, out):
    above = [describe(f, feeders, length, out) for f in feeders[name]]
    if not above:
        out[name] = (1, 1, length[name], length[name])
        return out[name]
    orders = sorted((a[0] for a in above), reverse=True)
    order = orders[0] + 1 if orders[1] == orders[0] else orders[0]
    magnitude = sum(a[1] for a in above)
    stem = length[name] + max(a[2] for a in above)
    total = length[name] + sum(a[3] for a in above)
    out[name] = (order, magnitude, stem, total)
    return out[name]


def count_streams(feeders, out):
    counts = Counter()
    for name, (order, *_) in out.items():
        if all(out[f][0] < order for f in feeders[name]):
            counts[order] += 1
    return counts


def main():
    feeders, length = parse(SURVEY)
    out = {}
    top, _, _, total = describe("nidd", feeders, length, out)
    for name in ("gill", "kirk", "mere", "nidd"):
        order, magnitude, stem, _ = out[name]
        print(f"{name}_order {order}")
        print(f"{name}_magnitude {magnitude}")
        print(f"{name}_stem {stem}")
    counts = count_streams(feeders, out)
    for order in (1, 2, 3):
        print(f"streams_of_order_{order} {counts[order]}")
    ratios = [counts[k] / counts[k + 1] for k in range(1, top)]
    print(f"bifurcation_ratio {sum(ratios) / len(ratios):.10f}")
    print(f"drainage_density {total / 1000 / 27.4:.10f}")


main()
