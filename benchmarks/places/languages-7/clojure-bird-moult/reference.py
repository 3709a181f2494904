"""Progress of wing moult in waders, from field cards that score ten primaries from 0 (old) to 5 (new)."""
import math

FEATHER_MG = [11.2, 12.9, 15.1, 17.8, 20.6, 23.3, 26.4, 29.0, 31.7, 34.5]
GROWN = [0.0, 0.125, 0.375, 0.625, 0.875, 1.0]
# site, day of year, scores from the innermost primary outwards
CARDS = [
    ("marsh", 203, "2100000000"), ("marsh", 219, "5542100000"), ("marsh", 238, "5555431000"),
    ("marsh", 238, "5555310000"), ("marsh", 266, "5555555420"), ("marsh", 301, "5555555555"),
    ("spit", 198, "0000000000"), ("spit", 214, "4321000000"), ("spit", 233, "5553200000"),
    ("spit", 251, "5555542000"), ("spit", 272, "5555555310"), ("spit", 289, "5555555553"),
]


def mass_grown(card):
    return sum(mg * GROWN[int(ch)] for mg, ch in zip(FEATHER_MG, card)) / sum(FEATHER_MG)


def wing_gap(card):
    missing = 0.0
    for mg, ch in zip(FEATHER_MG, card):
        if 0 < int(ch) < 5:
            missing += mg * (1 - GROWN[int(ch)])
    return missing / sum(FEATHER_MG)


def median(values):
    ordered = sorted(values)
    half = len(ordered) // 2
    return ordered[half] if len(ordered) % 2 else (ordered[half - 1] + ordered[half]) / 2


def timing(points):
    rates = [(d2 - d1) / (g2 - g1) for i, (g1, d1) in enumerate(points) for g2, d2 in points[i + 1:]]
    duration = median(rates)
    starts = [day - duration * grown for grown, day in points]
    mean = sum(starts) / len(starts)
    spread = math.sqrt(sum((s - mean) ** 2 for s in starts) / (len(starts) - 1))
    return duration, mean, spread


def main():
    for site in ("marsh", "spit"):
        active = [(day, card) for s, day, card in CARDS if s == site and any(ch in "1234" for ch in card)]
        duration, start, spread = timing([(mass_grown(card), day) for day, card in active])
        gaps = [wing_gap(card) for _, card in active]
        print(f"{site}_mean_score {sum(int(ch) for _, card in active for ch in card) / len(active):.10f}")
        print(f"{site}_duration {duration:.10f}")
        print(f"{site}_start_day {start:.10f}")
        print(f"{site}_start_spread {spread:.10f}")
        print(f"{site}_median_gap {median(gaps):.12f}")
        print(f"{site}_widest_gap {max(gaps):.12f}")


main()
