"""How often people admit to a sensitive act, from a forced-response dice survey."""
import math

ANSWERS = ["never", "once", "yearly", "monthly"]
COUNTS = {
    "students": [231, 104, 71, 44],
    "workers": [512, 139, 83, 61],
    "retired": [268, 41, 19, 14],
}
FORCED = [0.10, 0.07, 0.05, 0.03]
TIMES = [0, 1, 4, 15]
ROUNDS = 60


def design():
    truthful = 1 - sum(FORCED)
    return [[FORCED[said] + (truthful if said == true else 0.0) for true in range(4)] for said in range(4)]


def answer_shares(matrix, shares):
    return [sum(p * s for p, s in zip(row, shares)) for row in matrix]


def estimate(matrix, counts):
    shares, total = [0.25] * 4, sum(counts)
    for _ in range(ROUNDS):
        said = answer_shares(matrix, shares)
        shares = [shares[t] * sum(matrix[a][t] * counts[a] / said[a] for a in range(4)) / total for t in range(4)]
    return shares


def margin(counts):
    total = sum(counts)
    denial = counts[0] / total
    return 1.96 * math.sqrt(denial * (1 - denial) / (total - 1)) / (1 - sum(FORCED))


def privacy_loss(matrix):
    return max(math.log(max(row) / min(row)) for row in matrix)


def deviance(matrix, shares, counts):
    expected = [sum(counts) * p for p in answer_shares(matrix, shares)]
    return 2 * sum(c * math.log(c / e) for c, e in zip(counts, expected))


def main():
    matrix = design()
    pooled = estimate(matrix, [sum(column) for column in zip(*COUNTS.values())])
    print(f"privacy loss {privacy_loss(matrix):.11g}")
    for answer, share in zip(ANSWERS, pooled):
        print(f"pooled {answer} {share:.11g}")
    for group, counts in COUNTS.items():
        shares = estimate(matrix, counts)
        print(f"{group} prevalence {sum(shares[1:]):.11g}")
        print(f"{group} margin {margin(counts):.11g}")
        print(f"{group} acts per head {sum(s * t for s, t in zip(shares, TIMES)):.11g}")
        print(f"{group} deviance from pooled {deviance(matrix, pooled, counts):.11g}")
        print(f"{group} risk after top answer {matrix[3][3] * shares[3] / answer_shares(matrix, shares)[3]:.11g}")


main()
