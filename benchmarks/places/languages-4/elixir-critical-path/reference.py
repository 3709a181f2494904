"""Critical path analysis of a building project."""
# name, days, crew, predecessors (listed in dependency order)
TASKS = [
    ("survey", 3, 2, []),
    ("permit", 8, 1, []),
    ("dig", 4, 5, ["survey"]),
    ("footing", 6, 4, ["dig", "permit"]),
    ("frame", 10, 6, ["footing"]),
    ("drains", 5, 3, ["dig"]),
    ("roof", 7, 4, ["frame"]),
    ("wiring", 4, 2, ["frame"]),
    ("plaster", 6, 3, ["roof", "wiring", "drains"]),
    ("garden", 9, 2, ["drains", "footing"]),
]


def forward():
    early = {}
    for name, days, _, deps in TASKS:
        start = max((early[d][1] for d in deps), default=0)
        early[name] = (start, start + days)
    return early


def backward(horizon):
    late = {}
    for name, days, _, _ in reversed(TASKS):
        starts = [late[t[0]] for t in TASKS if name in t[3]]
        late[name] = min(starts, default=horizon) - days
    return late


def crew_on(day, early):
    return sum(crew for name, _, crew, _ in TASKS if early[name][0] <= day < early[name][1])


def main():
    early = forward()
    horizon = max(end for _, end in early.values())
    late = backward(horizon)
    for name, *_ in TASKS:
        print(f"{name} start: {early[name][0]}")
        print(f"{name} slack: {late[name] - early[name][0]}")
    load = [crew_on(day, early) for day in range(horizon)]
    print(f"duration: {horizon}")
    print("critical:", ",".join(n for n in early if late[n] == early[n][0]))
    print(f"peak crew: {max(load)}")
    print(f"quiet days: {sum(c < 4 for c in load)}")


main()
