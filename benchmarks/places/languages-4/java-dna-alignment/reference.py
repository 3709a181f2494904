"""Global alignment of DNA reads with a transition-aware score."""
PAIRS = [("GATTACAGGCTA", "GCATGCAGCTA"), ("ACCGTTAGCATCG", "CGTCAGTATCGGA"),
         ("TTGACCTAGGA", "TTAACTTGGA"), ("CAGTCCGATAAGC", "AGTTCGAGC")]
GAP = -3


def score(a, b):
    if a == b:
        return 4
    return -1 if (a in "AG") == (b in "AG") else -4


def table(s, t):
    h = [[(i + j) * GAP for j in range(len(t) + 1)] for i in range(len(s) + 1)]
    for i in range(1, len(s) + 1):
        for j in range(1, len(t) + 1):
            h[i][j] = max(h[i - 1][j - 1] + score(s[i - 1], t[j - 1]),
                          h[i - 1][j] + GAP, h[i][j - 1] + GAP)
    return h


def trace(s, t, h):
    i, j, ops = len(s), len(t), []
    while i or j:
        if i and j and h[i][j] == h[i - 1][j - 1] + score(s[i - 1], t[j - 1]):
            i, j = i - 1, j - 1
            ops.append("M" if s[i] == t[j] else "X")
        elif i and h[i][j] == h[i - 1][j] + GAP:
            i -= 1
            ops.append("D")
        else:
            j -= 1
            ops.append("I")
    return "".join(reversed(ops))


def main():
    for k, (s, t) in enumerate(PAIRS, 1):
        h = table(s, t)
        ops = trace(s, t, h)
        print(f"pair {k} score: {h[-1][-1]}")
        print(f"pair {k} edits: {ops}")
        print(f"pair {k} identity: {ops.count('M') / len(ops)}")
        print(f"pair {k} first mismatch: {ops.find('X')}")


main()
