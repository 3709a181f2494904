"""Summarise scored nights of sleep, written one letter to a five-minute epoch."""
from collections import Counter
from itertools import groupby

EPOCH_MIN = 5
NIGHTS = {
    "baseline": "WWW1122333333222RR2W12223333222RRRR1W222232222RRRRRW1222RRRRRR2WW",
    "apnoea": "WWWWW1W1122W12232W1122R1WWW1222W122RR2W11222WW122RRRW11W22R1WWW",
    "rebound": "W123333333332RRR22333333222RRRRR2W2233322RRRRRRR2222RRRRRR221W",
}
DEPTH = {"W": 0, "1": 1, "R": 2, "2": 2, "3": 4}


def sleep_period(night):
    asleep = [i for i, stage in enumerate(night) if stage != "W"]
    return asleep[0], night[asleep[0]:asleep[-1] + 1]


def bouts(stages):
    return [(stage, len(list(run))) for stage, run in groupby(stages)]


def rem_cycles(period):
    rem = [i for i, stage in enumerate(period) if stage == "R"]
    return 1 + sum(b - a > 6 for a, b in zip(rem, rem[1:]))


def lightening(period):
    return sum(max(0, DEPTH[a] - DEPTH[b]) for a, b in zip(period, period[1:]))


def summarise(night):
    onset, period = sleep_period(night)
    counts = Counter(period)
    slept = len(period) - counts["W"]
    runs = bouts(period)
    first_half = period[:len(period) // 2]
    pairs = Counter(a + b for a, b in zip(period, period[1:]) if a != b)
    return [("latency_min", onset * EPOCH_MIN),
            ("rem_latency_min", period.index("R") * EPOCH_MIN),
            ("efficiency", 100 * slept / len(night)),
            ("awakenings", sum(stage == "W" for stage, _ in runs)),
            ("longest_deep_min", EPOCH_MIN * max(n for stage, n in runs if stage == "3")),
            ("early_light_epochs", first_half.count("1") + first_half.count("2")),
            ("rem_cycles", rem_cycles(period)),
            ("lightening", lightening(period)),
            ("top_three_shifts", sum(n for _, n in pairs.most_common(3)))]


for name, night in NIGHTS.items():
    for key, value in summarise(night):
        print(f"{name} {key} {value:.10g}")
