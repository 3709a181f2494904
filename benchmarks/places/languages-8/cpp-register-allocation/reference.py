"""Linear-scan register allocation for a straight-line block."""

CODE = """n; base; k n; addr base k; x addr; y addr n; sq x x; t sq y; u t k; lim n base;
w u lim x; v w y; acc v sq; z acc t; q z lim; r q base u; out r acc n"""


def live_ranges(code):
    ranges = {}
    for position, statement in enumerate(code.split(";")):
        target, *sources = statement.split()
        ranges[target] = {"name": target, "start": position, "end": position, "uses": 0}
        for source in sources:
            ranges[source]["end"] = position
            ranges[source]["uses"] += 1
    return list(ranges.values())


def pressure(ranges):
    return [sum(r["start"] <= p < r["end"] for r in ranges) for p in range(len(ranges))]


def allocate(ranges, count):
    free = list(range(count))
    active, placed, spilled = [], {}, []
    for current in ranges:
        for old in [r for r in active if r["end"] <= current["start"]]:
            active.remove(old)
            free.append(placed[old["name"]])
        active.append(current)
        if not free:
            victim = max(active, key=lambda r: r["end"] - 2 * r["uses"])
            active.remove(victim)
            spilled.append(victim)
            if victim is current:
                continue
            free.append(placed.pop(victim["name"]))
        placed[current["name"]] = free.pop(0)
    return placed, spilled


ranges = live_ranges(CODE)
print(f"peak pressure: {max(pressure(ranges))}")
print(f"total pressure: {sum(pressure(ranges))}")
for count in (3, 4, 6, 8):
    placed, spilled = allocate(ranges, count)
    cost = sum(4 + 3 * r["uses"] for r in spilled)
    layout = sum(i * (placed[name] + 1) for i, name in enumerate(sorted(placed), 1))
    print(f"{count} registers spills: {len(spilled)}")
    print(f"{count} registers spill cycles: {cost}")
    print(f"{count} registers frame bytes: {(8 * len(spilled) + 15) // 16 * 16}")
    print(f"{count} registers layout: {layout}")
