"""Align pairs of DNA strings from end to end and describe each alignment."""
import math
from itertools import groupby

PAIRS = [("GATTACAGGCTTAC", "GACTATAGCTTGAC"), ("CCGTAAGTCATG", "CGTGAGTTCACGA"),
         ("TTAGGCATCGATCA", "AGGCGTCTATA")]
GAP = -3


def pair_score(a, b):
    if a == b:
        return 4
    return -1 if (a in "AG") == (b in "AG") else -2


def align(s, t):
    table = [[GAP * (i + j) for j in range(len(t) + 1)] for i in range(len(s) + 1)]
    for i in range(1, len(s) + 1):
        for j in range(1, len(t) + 1):
            diagonal = table[i - 1][j - 1] + pair_score(s[i - 1], t[j - 1])
            table[i][j] = max(diagonal, table[i - 1][j] + GAP, table[i][j - 1] + GAP)
    i, j, ops = len(s), len(t), []
    while i > 0 or j > 0:
        if i and j and table[i][j] == table[i - 1][j - 1] + pair_score(s[i - 1], t[j - 1]):
            i, j = i - 1, j - 1
            ops.append("M" if s[i] == t[j] else "X")
        elif j == 0 or (i and table[i][j] == table[i - 1][j] + GAP):
            i -= 1
            ops.append("D")
        else:
            j -= 1
            ops.append("I")
    return table[-1][-1], "".join(reversed(ops))


for number, (s, t) in enumerate(PAIRS, start=1):
    score, ops = align(s, t)
    runs = "".join(f"{len(list(g))}{op}" for op, g in groupby(ops))
    same, changed = ops.count("M"), ops.count("X")
    identity = same / len(ops)
    distance = -0.75 * math.log(1 - 4 / 3 * changed / (same + changed))
    print(f"pair {number} score {score}")
    print(f"pair {number} runs {runs}")
    print(f"pair {number} identity {identity:.6f}")
    print(f"pair {number} distance {distance:.8f}")
