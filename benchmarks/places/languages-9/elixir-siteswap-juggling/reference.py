from collections import Counter

PATTERNS = ["531", "7441", "b97531", "6451", "543", "a4253", "75314"]


def parse(text):
    return [int(ch, 36) for ch in text]


def collisions(throws):
    n = len(throws)
    landings = Counter((i + t) % n for i, t in enumerate(throws))
    return sum(c - 1 for c in landings.values())


def state(throws):
    n = len(throws)
    mask = 0
    for beat in range(-max(throws), 0):
        landing = beat + throws[beat % n]
        if landing >= 0:
            mask |= 1 << landing
    return mask


def effort(throws):
    height = sum((t - 1) ** 2 for t in throws if t > 2)
    crossings = sum(1 for t in throws if t % 2 == 1)
    jumps = sum(abs(a - b) for a, b in zip(throws, throws[1:] + throws[:1]))
    return (10 * height + 4 * crossings + 3 * jumps) // len(throws)


def successors(mask, ceiling):
    shifted = mask >> 1
    if mask & 1 == 0:
        return [shifted]
    return [shifted | 1 << h for h in range(ceiling) if not shifted >> h & 1]


def ground_loops(balls, ceiling, period):
    ground = (1 << balls) - 1
    ways = {ground: 1}
    for _ in range(period):
        following = Counter()
        for mask, count in ways.items():
            for nxt in successors(mask, ceiling):
                following[nxt] += count
        ways = following
    return ways[ground]


def main():
    for text in PATTERNS:
        throws = parse(text)
        print(f"pattern {text} collisions {collisions(throws)} state {state(throws)} effort {effort(throws)}")
    for balls, ceiling, period in [(3, 5, 6), (4, 7, 5), (5, 9, 7)]:
        print(f"loops with {balls} balls {ground_loops(balls, ceiling, period)}")


main()
