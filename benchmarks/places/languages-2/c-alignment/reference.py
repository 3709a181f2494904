PAIRS = [
    ("GATTACAGGCTTAACG", "GACTACGGCTAACCG"),
    ("TTGACCGTAAGCTAGC", "TGACGTTAAGCAGC"),
    ("ACACACTAGGT", "AGCACACAGTTGG"),
    ("CCGTGAATTCAGGATC", "GTGAGTCCAGATCAA"),
]
GAP = 3


def substitution(x, y):
    if x == y:
        return 4
    return -1 if (x in "AG") == (y in "AG") else -3


def align(a, b):
    table = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        table[i][0] = -GAP * i
    for j in range(len(b) + 1):
        table[0][j] = -GAP * j
    for i, x in enumerate(a, 1):
        for j, y in enumerate(b, 1):
            diagonal = table[i - 1][j - 1] + substitution(x, y)
            table[i][j] = max(diagonal, table[i - 1][j] - GAP, table[i][j - 1] - GAP)
    i, j, steps = len(a), len(b), []
    while i or j:
        if i and j and table[i][j] == table[i - 1][j - 1] + substitution(a[i - 1], b[j - 1]):
            steps.append("=" if a[i - 1] == b[j - 1] else "X")
            i, j = i - 1, j - 1
        elif i and table[i][j] == table[i - 1][j] - GAP:
            steps.append("D")
            i -= 1
        else:
            steps.append("I")
            j -= 1
    return table[-1][-1], "".join(reversed(steps))


def distinct_triplets(seq):
    return len({seq[i:i + 3] for i in range(len(seq) - 2)})


for number, (a, b) in enumerate(PAIRS, 1):
    score, path = align(a, b)
    identity = path.count("=") / len(path)
    triplets = distinct_triplets(a + b)
    print(f"pair {number} score: {score}")
    print(f"pair {number} path: {path}")
    print(f"pair {number} identity: {identity:.6f}")
    print(f"pair {number} triplets: {triplets}")
