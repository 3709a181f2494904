"""Match version ranges against the published releases of a few packages."""

RELEASES = {
    "router": "1.2.0 1.9.4 1.10.1 2.0.0-rc1 1.2.7 2.0.0 2.3.1 1.3.0 1.11.0-beta",
    "logger": "0.4.2 0.4.11 0.5.0 0.3.9 1.0.0 0.4.0 0.12.3",
    "mailer": "3.1.0 3.1.5 3.2.0 4.0.0-alpha 3.14.2 2.8.8 4.1.0 5.0.2",
    "cache": "7.0.1 6.4.12 6.4.3 7.2.0 6.0.0 5.4.40 7.1.9",
}
WANTED = [
    ("router", "^1.2.7", "1.2.7"),
    ("logger", "^0.4.2", "0.4.2"),
    ("mailer", "~3.1 || >=4.1 <5", "3.1.0"),
    ("cache", ">6.0.0 <=7.1.9 !=6.4.3", "6.4.12"),
]


def parse(text):
    parts = [int(p) for p in text.split("-")[0].split(".")]
    return tuple(parts + [0] * (3 - len(parts)))


def holds(version, term):
    bare = term.lstrip("^~<>=!")
    op, bound = term[:len(term) - len(bare)], parse(bare)
    if op == "^":
        top = (bound[0] + 1, 0, 0) if bound[0] > 0 else (0, bound[1] + 1, 0)
        return bound <= version < top
    if op == "~":
        return bound <= version < (bound[0], bound[1] + 1, 0)
    return {">": version > bound, ">=": version >= bound, "<": version < bound,
            "<=": version <= bound, "!=": version != bound}[op]


def satisfies(version, spec):
    return any(all(holds(version, t) for t in branch.split()) for branch in spec.split("||"))


def code(version):
    return version[0] * 10000 + version[1] * 100 + version[2]


def staleness(locked, stable):
    score = 0
    for v in stable:
        if v > locked:
            score += 25 if v[0] != locked[0] else 5 if v[1] != locked[1] else 1
    return score


def main():
    total = 0
    for name, spec, locked in WANTED:
        stable = sorted(parse(t) for t in RELEASES[name].split() if "-" not in t)
        allowed = [v for v in stable if satisfies(v, spec)]
        score = staleness(parse(locked), stable)
        total += score * len(allowed)
        print(f"{name} allowed {len(allowed)}")
        print(f"{name} lowest {code(allowed[0])}")
        print(f"{name} highest {code(allowed[-1])}")
        print(f"{name} staleness {score}")
    print(f"upgrade pressure {total}")


main()
