"""Align pairs of DNA strands end to end and describe each alignment."""
import math

PAIRS = [("GATTACAGGCTTACG", "GACTACGGCTATACG"), ("CCGTAAGTCTGA", "CGTAGGTCATGAAC"),
         ("TTGACCGATAGCATG", "TGGCCGTTAGCG")]
MATCH, TRANSITION, TRANSVERSION, GAP = 3, -1, -2, -3


def pair_score(x, y):
    if x == y:
        return MATCH
    return TRANSITION if (x in "AG") == (y in "AG") else TRANSVERSION


def align(a, b):
    table = [[GAP * (i + j) for j in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            table[i + 1][j + 1] = max(table[i][j] + pair_score(x, y),
                                      table[i][j + 1] + GAP, table[i + 1][j] + GAP)
    i, j = len(a), len(b)
    top = bottom = ""
    while i or j:
        if i and j and table[i][j] == table[i - 1][j - 1] + pair_score(a[i - 1], b[j - 1]):
            i, j = i - 1, j - 1
            top, bottom = a[i] + top, b[j] + bottom
        elif i and table[i][j] == table[i - 1][j] + GAP:
            i -= 1
            top, bottom = a[i] + top, "-" + bottom
        else:
            j -= 1
            top, bottom = "-" + top, b[j] + bottom
    return table[-1][-1], top, bottom


for n, (a, b) in enumerate(PAIRS, 1):
    score, top, bottom = align(a, b)
    columns = [(x, y) for x, y in zip(top, bottom) if "-" not in (x, y)]
    p = sum(x != y for x, y in columns) / len(columns)
    distance = -0.75 * math.log(1 - 4 * p / 3)
    gc_percent = 100 * sum(c in "GC" for c in a + b) // len(a + b)
    print(f"pair {n} score: {score}")
    print(f"pair {n} top: {top}")
    print(f"pair {n} bottom: {bottom}")
    print(f"pair {n} distance: {distance:.8f}")
    print(f"pair {n} gc percent: {gc_percent}")
