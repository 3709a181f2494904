"""Read a library's journal holdings, find the gaps and plan the binding."""

# Title, issues per volume, millimetres per issue, holdings as volume:issue ranges.
SERIALS = [("Antiquary", 4, 9, "1:1-3:4,4:2-6:1,5:3-7:4,9:1"),
           ("Bookplate", 12, 5, "8:1-9:12,10:3-10:11,11:1-12:6,12:8"),
           ("Colophon", 6, 7, "21:4-23:6,23:5-24:2,25:1-26:6,26:6")]
MAX_SPINE = 45


def issue_number(text, per_volume):
    volume, issue = map(int, text.split(":"))
    return (volume - 1) * per_volume + issue - 1


def expand(statement, per_volume):
    copies = {}
    for part in statement.split(","):
        ends = [issue_number(t, per_volume) for t in part.split("-")]
        for n in range(ends[0], ends[-1] + 1):
            copies[n] = copies.get(n, 0) + 1
    return copies


def gaps(held):
    return [b - a - 1 for a, b in zip(held, held[1:]) if b - a > 1]


def complete_volumes(held, per_volume):
    tally = {}
    for n in held:
        volume = n // per_volume + 1
        tally[volume] = tally.get(volume, 0) + 1
    return [v for v, count in tally.items() if count == per_volume]


def binding_cost(volumes, per_volume, thickness):
    spine = per_volume * thickness
    parts = -(-spine // MAX_SPINE)
    each = 1850 * parts + 12 * spine
    total = each * len(volumes)
    return total - total * 15 // 100 if len(volumes) >= 4 else total


def main():
    for title, per_volume, thickness, statement in SERIALS:
        copies = expand(statement, per_volume)
        held = sorted(copies)
        missing = gaps(held)
        volumes = complete_volumes(held, per_volume)
        print(f"{title} held: {len(held)}")
        print(f"{title} duplicates: {sum(copies.values()) - len(held)}")
        print(f"{title} longest gap: {max(missing)}")
        print(f"{title} coverage: {100 * len(held) / (len(held) + sum(missing)):.10f}")
        print(f"{title} complete volumes: {len(volumes)}")
        print(f"{title} latest complete: {max(volumes)}")
        print(f"{title} binding pence: {binding_cost(volumes, per_volume, thickness)}")


main()
