"""Global alignment scores of sequencing reads against an amplicon."""

MATCH, MISMATCH = 2, -3
GAP_OPEN = 5
GAP_EXTEND = 2
AMPLICON = "ATGGCTAGCTTACGGATCCGTAAGCTTGCA"
READS = {
    "exact": "ATGGCTAGCTTACGGATCCGTAAGCTTGCA",
    "snp": "ATGGCTAGCTTACGTATCCGTAAGCTTGCA",
    "deletion": "ATGGCTAGCTGGATCCGTAAGCTTGCA",
    "insertion": "ATGGCTAGCTTACGGATTTCCGTAAGCTTGCA",
    "clipped": "CTAGCTTACGGATCCGTAAGCTT",
    "noisy": "ATGCTAGCATACGGATCCCGTAAGTTGCA",
    "swapped": "ATGGCTAGCTTAGCGATCCGTAACGTTGCA",
}


def align(a, b):
    worst = -(10**6)
    best = [0] + [-GAP_OPEN - GAP_EXTEND * j for j in range(len(b))]
    down = [worst] * (len(b) + 1)
    for i, x in enumerate(a):
        row = [-GAP_OPEN - GAP_EXTEND * i]
        across = worst
        for j, y in enumerate(b, 1):
            down[j] = max(down[j] - GAP_EXTEND, best[j] - GAP_OPEN)
            across = max(across - GAP_EXTEND, row[-1] - GAP_OPEN)
            diagonal = best[j - 1] + (MATCH if x == y else MISMATCH)
            row.append(max(diagonal, down[j], across))
        best = row
    return best[-1]


print("read\tlength\tscore\trelative")
for name, read in READS.items():
    score = align(AMPLICON, read)
    print(name, len(read), score, score / (MATCH * len(AMPLICON)), sep="\t")
