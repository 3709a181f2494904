"""Trophic levels, omnivory and mercury build-up in an estuary food web."""
import math

# Carbon eaten by each consumer, in grams per square metre and year.
FLOWS = {
    "copepod": {"algae": 82.0, "detritus": 21.5},
    "mussel": {"algae": 40.0, "detritus": 33.0, "copepod": 4.2},
    "crab": {"detritus": 9.5, "mussel": 12.4, "crab": 1.3, "goby": 0.8},
    "goby": {"copepod": 14.6, "crab": 2.1},
    "bass": {"goby": 3.4, "crab": 2.7, "copepod": 0.6},
    "heron": {"bass": 0.45, "goby": 0.9, "crab": 0.2},
}
BASAL = {"algae": 0.012, "detritus": 0.031}


def diet(consumer):
    total = sum(FLOWS[consumer].values())
    return {prey: flow / total for prey, flow in FLOWS[consumer].items()}


def diet_mean(consumer, values):
    return sum(share * values[prey] for prey, share in diet(consumer).items())


def settle(basal, rule):
    values = {**basal, **dict.fromkeys(FLOWS, 0.0)}
    for _ in range(60):
        values = {**basal, **{c: rule(diet_mean(c, values)) for c in FLOWS}}
    return values


def omnivory(consumer, levels):
    centre = levels[consumer] - 1
    return sum(share * (levels[p] - centre) ** 2 for p, share in diet(consumer).items())


def breadth(consumer):
    return math.exp(-sum(s * math.log(s) for s in diet(consumer).values()))


def magnification(levels, mercury):
    points = [(levels[s], math.log10(mercury[s])) for s in levels]
    mx = sum(x for x, _ in points) / len(points)
    my = sum(y for _, y in points) / len(points)
    slope = sum((x - mx) * (y - my) for x, y in points) / sum((x - mx) ** 2 for x, _ in points)
    return 10 ** slope


def main():
    levels = settle(dict.fromkeys(BASAL, 1.0), lambda m: 1 + m)
    mercury = settle(BASAL, lambda m: 3.2 * m / (1 + 0.4 * m))
    for consumer in sorted(FLOWS):
        print(f"{consumer}_level {levels[consumer]:.12f}")
        print(f"{consumer}_omnivory {omnivory(consumer, levels):.12f}")
        print(f"{consumer}_breadth {breadth(consumer):.12f}")
        print(f"{consumer}_mercury {mercury[consumer]:.12f}")
    print(f"magnification {magnification(levels, mercury):.12f}")


main()
