"""Two-level gate logic for a seven-segment decoder, by Quine-McCluskey."""
WIDTH = 4
SEGMENTS = {
    "a": [0, 2, 3, 5, 6, 7, 8, 9, 10], "b": [0, 1, 2, 3, 4, 7, 8, 9, 10],
    "c": [0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11], "d": [0, 2, 3, 5, 6, 8, 9, 11],
    "e": [0, 2, 6, 8, 10, 11], "g": [2, 3, 4, 5, 6, 8, 9, 10, 11],
}
DONT_CARE = [12, 13, 14, 15]


def merge(left, right):
    differ = [i for i in range(WIDTH) if left[i] != right[i]]
    if len(differ) != 1:
        return None
    return left[:differ[0]] + "-" + left[differ[0] + 1:]


def prime_implicants(terms):
    level, primes = {format(t, "04b") for t in terms}, set()
    while level:
        used, following = set(), set()
        for left in level:
            for right in level:
                cube = merge(left, right)
                if cube:
                    following.add(cube)
                    used.add(left)
        primes |= level - used
        level = following
    return sorted(primes)


def covers(cube, term):
    return all(c in ("-", b) for c, b in zip(cube, format(term, "04b")))


def choose(primes, terms):
    left, chosen = list(terms), []
    while left:
        rarest = min(left, key=lambda t: sum(covers(p, t) for p in primes))
        best = max((p for p in primes if covers(p, rarest)),
                   key=lambda p: 3 * sum(covers(p, t) for t in left) + p.count("-"))
        chosen.append(best)
        left = [t for t in left if not covers(best, t)]
    return chosen


def transistors(cubes):
    fan_ins = [WIDTH - c.count("-") for c in cubes]
    return sum(2 * n + 2 for n in fan_ins if n > 1) + 2 * len(cubes) + 2


def main():
    shared = {}
    for name, terms in sorted(SEGMENTS.items()):
        primes = prime_implicants(terms + DONT_CARE)
        cubes = choose(primes, terms)
        for cube in cubes:
            shared[cube] = shared.get(cube, 0) + 1
        table = sum(1 << t for t in range(2 ** WIDTH) if any(covers(c, t) for c in cubes))
        print(f"{name} primes {len(primes)} products {len(cubes)}")
        print(f"{name} transistors {transistors(cubes)}")
        print(f"{name} table {table}")
    print(f"distinct products {len(shared)}")
    print(f"reused products {sum(n > 1 for n in shared.values())}")
    print(f"inverted inputs {sum(c.count('0') for c in shared)}")


main()
