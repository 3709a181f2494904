"""Jones polynomials of knots from planar diagram codes."""
KNOTS = {
    "trefoil": [(1, 4, 2, 5), (3, 6, 4, 1), (5, 2, 6, 3)],
    "eight": [(4, 2, 5, 1), (8, 6, 1, 5), (6, 3, 7, 4), (2, 7, 3, 8)],
    "twist": [(1, 4, 2, 5), (3, 8, 4, 9), (5, 10, 6, 1), (9, 6, 10, 7), (7, 2, 8, 3)],
    "stevedore": [(1, 4, 2, 5), (7, 10, 8, 11), (3, 9, 4, 8), (9, 3, 10, 2), (5, 12, 6, 1), (11, 6, 12, 7)],
}


def multiply(p, q):
    out = {}
    for i, a in p.items():
        for j, b in q.items():
            out[i + j] = out.get(i + j, 0) + a * b
    return out


def count_loops(code, state):
    group = {edge: edge for edge in range(1, 2 * len(code) + 1)}
    for n, (a, b, c, d) in enumerate(code):
        pairs = [(a, d), (b, c)] if state >> n & 1 else [(a, b), (c, d)]
        for x, y in pairs:
            old, new = group[x], group[y]
            group = {e: new if g == old else g for e, g in group.items()}
    return len(set(group.values()))


def writhe(code):
    return sum(1 if (b - d) % (2 * len(code)) == 1 else -1 for _, b, _, d in code)


def jones(code):
    bracket = {}
    for state in range(2 ** len(code)):
        term = {len(code) - 2 * bin(state).count("1"): 1}
        for _ in range(count_loops(code, state) - 1):
            term = multiply(term, {2: -1, -2: -1})
        for power, value in term.items():
            bracket[power] = bracket.get(power, 0) + value
    w = writhe(code)
    sign = -1 if w % 2 else 1
    return {(3 * w - power) // 4: sign * value for power, value in bracket.items() if value}


def main():
    for name, code in KNOTS.items():
        poly = jones(code)
        determinant = abs(sum(-v if p % 2 else v for p, v in poly.items()))
        print(f"{name} writhe {writhe(code)}")
        print(f"{name} lowest {min(poly)}")
        print(f"{name} span {max(poly) - min(poly)}")
        print(f"{name} determinant {determinant}")
        print(f"{name} second_moment {sum(v * p * p for p, v in poly.items())}")
        print(f"{name} value {sum(v * 1.3 ** p for p, v in sorted(poly.items())):.10g}")


main()
