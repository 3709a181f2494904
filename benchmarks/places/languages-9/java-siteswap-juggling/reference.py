"""Check and describe juggling patterns in siteswap notation."""
from collections import Counter

PATTERNS = ["531", "97531", "b1", "7441", "5514", "db97531", "6424", "50505", "543"]


def throws(pattern):
    return [int(ch, 36) for ch in pattern]


def collisions(heights):
    landings = Counter((i + h) % len(heights) for i, h in enumerate(heights))
    return sum(n - 1 for n in landings.values())


def state(heights):
    mask = 0
    for beat in range(-max(heights), 0):
        lands = beat + heights[beat % len(heights)]
        if lands >= 0:
            mask |= 1 << lands
    return mask


def effort(heights):
    return sum((h - 1) ** 2 for h in heights if h > 2) + 3 * sum(h % 2 for h in heights)


def catalogue(balls, period, ceiling):
    found = set()
    for code in range((ceiling + 1) ** period):
        heights = [code // (ceiling + 1) ** k % (ceiling + 1) for k in range(period)]
        if sum(heights) == balls * period and collisions(heights) == 0:
            found.add(max("".join(map(str, heights[k:] + heights[:k])) for k in range(period)))
    return sorted(found, key=lambda p: (-effort(throws(p)), p))


def main():
    for pattern in PATTERNS:
        heights = throws(pattern)
        print(f"p{pattern} collisions {collisions(heights)}")
        print(f"p{pattern} state {state(heights)}")
        print(f"p{pattern} effort {effort(heights)}")
    for name, balls, period, ceiling in [("three", 3, 4, 7), ("four", 4, 3, 9), ("five", 5, 4, 8)]:
        ranked = catalogue(balls, period, ceiling)
        print(f"{name} patterns {len(ranked)}")
        print(f"{name} hardest {ranked[0]}")
        print(f"{name} middle {ranked[len(ranked) // 2]}")


main()
