"""Speed up slowly converging series by four sequence transformations."""
import math
from itertools import accumulate

TERMS = 8
SERIES = [
    ("leibniz", lambda k: 4 * (-1) ** k / (2 * k + 1)),
    ("eta", lambda k: (-1) ** k / math.sqrt(k + 1)),
    ("logarithm", lambda k: 0.8 ** (k + 1) / (k + 1)),
    ("stieltjes", lambda k: math.factorial(k) * (-0.3) ** k),
]


def aitken(sums, passes):
    for _ in range(passes):
        sums = [c - (c - b) ** 2 / ((c - b) - (b - a)) for a, b, c in zip(sums, sums[1:], sums[2:])]
    return sums[-1]


def euler_mean(sums, skip):
    tail = sums[skip:]
    order = len(tail) - 1
    return sum(math.comb(order, j) * s for j, s in enumerate(tail)) / 2 ** order


def wynn(sums, columns):
    older, current = [0.0] * len(sums), sums
    for _ in range(columns):
        newer = [older[i + 1] + 1 / (current[i + 1] - current[i]) for i in range(len(current) - 1)]
        older, current = current, newer
    return current[-1]


def levin(terms, sums, order):
    top = bottom = 0.0
    for j in range(order + 1):
        remainder = (j + 1) * terms[j]
        weight = (-1) ** j * math.comb(order, j) * ((j + 1) / (order + 1)) ** (order - 1) / remainder
        top += weight * sums[j]
        bottom += weight
    return top / bottom


def main():
    for name, term in SERIES:
        terms = [term(k) for k in range(TERMS)]
        sums = list(accumulate(terms))
        guesses = [aitken(sums, 2), euler_mean(sums, 2), wynn(sums, 4), levin(terms, sums, 4)]
        print(f"{name} partial sum: {sums[-1]:.10g}")
        for method, guess in zip(["aitken", "euler", "wynn", "levin"], guesses):
            print(f"{name} {method}: {guess:.10g}")
        gains = [abs(g - sums[-1]) for g in guesses]
        centre = sum(gains) / len(gains)
        spread = math.sqrt(sum((g - centre) ** 2 for g in gains) / len(gains))
        print(f"{name} disagreement: {spread / centre:.10g}")


main()
