"""Check and describe juggling patterns written in siteswap notation."""

PATTERNS = ["531", "97531", "b4444441", "7531", "6424", "a6661", "5432"]


def parse(text):
    return [int(char, 36) for char in text]


def landings(throws):
    return [(beat + height) % len(throws) for beat, height in enumerate(throws)]


def collisions(throws):
    return len(throws) - len(set(landings(throws)))


def state(throws):
    """Bit mask of the coming beats on which a ball in the air lands."""
    mask = 0
    for back in range(1, max(throws) + 1):
        due = throws[-back % len(throws)] - back
        if due >= 0:
            mask |= 1 << due
    return mask


def orbits(throws):
    target = landings(throws)
    seen, count = set(), 0
    for start in range(len(throws)):
        if start in seen:
            continue
        count += 1
        beat = start
        while beat not in seen:
            seen.add(beat)
            beat = target[beat]
    return count


def mean_apex(throws, beat_time=0.22, dwell=1.3):
    flights = [(height - dwell) * beat_time for height in throws if height > 2]
    return sum(9.81 * t * t / 8 for t in flights) / len(flights)


def main():
    for n, text in enumerate(PATTERNS, 1):
        throws = parse(text)
        print(f"p{n}_collisions {collisions(throws)}")
        print(f"p{n}_balls {sum(throws) // len(throws)}")
        print(f"p{n}_state {state(throws)}")
        print(f"p{n}_orbits {orbits(throws)}")
        print(f"p{n}_apex {mean_apex(throws):.10f}")


main()
