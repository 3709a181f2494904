"""Segregation indices for three groups over the wards of a town."""
import math

GROUPS = ["owners", "tenants", "students"]
# x km, y km, residents of each group
WARDS = [(0.2, 0.1, [310, 920, 640]), (1.4, 0.6, [780, 610, 150]),
         (-1.1, 0.9, [420, 1130, 90]), (2.8, -1.2, [1490, 180, 0]),
         (-0.5, -1.7, [260, 340, 870]), (-2.6, -0.4, [1210, 420, 35]),
         (0.7, 2.9, [950, 700, 60])]


def shares(values):
    total = sum(values)
    return [v / total for v in values]


def entropy(counts):
    return -sum(p * math.log(p) for p in shares(counts) if p > 0)


def dissimilarity(own, rest):
    return 0.5 * sum(abs(a - b) for a, b in zip(shares(own), shares(rest)))


def isolation(own, totals):
    return sum(s * n / t for s, n, t in zip(shares(own), own, totals))


def proximity(own):
    placed = list(zip(shares(own), WARDS))
    return sum(a * b * math.exp(-math.hypot(p[0] - q[0], p[1] - q[1]) / 1.5)
               for a, p in placed for b, q in placed)


def centralisation(own, rest):
    order = sorted(range(len(WARDS)), key=lambda i: math.hypot(WARDS[i][0], WARDS[i][1]))
    own_shares, rest_shares = shares(own), shares(rest)
    x = y = index = 0.0
    for i in order:
        nx, ny = x + own_shares[i], y + rest_shares[i]
        index += x * ny - nx * y
        x, y = nx, ny
    return index


def main():
    totals = [sum(w[2]) for w in WARDS]
    columns = [[w[2][g] for w in WARDS] for g in range(len(GROUPS))]
    for name, own in zip(GROUPS, columns):
        rest = [t - n for t, n in zip(totals, own)]
        print(f"{name}_dissimilarity {dissimilarity(own, rest):.12f}")
        print(f"{name}_isolation {isolation(own, totals):.12f}")
        print(f"{name}_proximity {proximity(own):.12f}")
        print(f"{name}_centralisation {centralisation(own, rest):.12f}")
    town = entropy([sum(c) for c in columns])
    local = sum(s * entropy(w[2]) for s, w in zip(shares(totals), WARDS))
    print(f"town_entropy {town:.12f}")
    print(f"theil_h {1 - local / town:.12f}")


main()
