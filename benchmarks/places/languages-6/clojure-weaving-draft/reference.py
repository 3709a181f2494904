"""Drawdowns, floats and heddle counts for eight-shaft weaving drafts."""
from collections import Counter
from itertools import groupby

SHAFTS = 8
# Name, threading, treadling, runs of raised and lowered shafts, tie-up step.
DRAFTS = [("point", "12345678765432123432", "1234567876543", [3, 2, 1, 2], 1),
          ("satin", "1234567812345678135", "12345678246", [1, 7], 3),
          ("crepe", "1324576831427586112", "15263748321876", [2, 1, 3, 2], -1)]


def tie_up(runs, step):
    base = []
    for i, run in enumerate(runs):
        base += [i % 2 == 0] * run
    return [{(s + t * step) % SHAFTS for s in range(SHAFTS) if base[s]} for t in range(SHAFTS)]


def weave(threading, treadling, ties):
    return [[int(end) - 1 in ties[int(pick) - 1] for end in threading] for pick in treadling]


def floats(lines, face):
    return [len(list(g)) for line in lines for up, g in groupby(line) if up == face]


def crossings(lines):
    return sum(a != b for line in lines for a, b in zip(line, line[1:]))


def report(name, threading, treadling, runs, step):
    picks = weave(threading, treadling, tie_up(runs, step))
    ends = list(zip(*picks))
    warp, weft = floats(ends, True), floats(picks, False)
    cells = len(picks) * len(ends)
    heddles = Counter(threading)
    busiest = min(heddles, key=lambda s: (-heddles[s], s))
    print(name, "longest_warp", max(warp))
    print(name, "longest_weft", max(weft))
    print(name, "snags", sum(n > 3 for n in warp + weft))
    print(name, "busiest_shaft", busiest)
    print(name, "distinct_picks", len(set(map(tuple, picks))))
    print(name, f"warp_face {sum(warp) / cells:.11f}")
    print(name, f"firmness {(crossings(picks) + crossings(ends)) / (2 * cells):.11f}")


for draft in DRAFTS:
    report(*draft)
