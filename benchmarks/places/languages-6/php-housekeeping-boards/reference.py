"""Split a hotel's rooms among the morning's attendants and count the linen."""

# room, type (King, Twin, Suite), status (departure or stay-over), nights so far
ROOMS = (
    "101:K:dep:2 102:T:stay:3 104:T:dep:1 107:K:stay:1 110:S:dep:5 "
    "201:K:stay:6 203:T:dep:4 204:K:dep:1 208:S:stay:2 211:T:stay:4 "
    "302:S:dep:3 305:K:dep:7 306:T:stay:9 309:K:stay:2 312:T:dep:2"
)
CLEAN_MINUTES = {"K": 28, "T": 33, "S": 52}
SHEETS = {"K": 2, "T": 4, "S": 6}
ATTENDANTS = ["Ines", "Marek", "Odile", "Tariq"]
FLOOR_CHANGE = 6


def make_job(entry):
    number, kind, status, nights = entry.split(":")
    nights = int(nights)
    change = status == "dep" or nights % 3 == 0
    if status == "dep":
        minutes = CLEAN_MINUTES[kind] + 2 * min(nights - 1, 4)
    else:
        minutes = CLEAN_MINUTES[kind] * 3 // 5 + (7 if change else 0)
    return int(number), minutes, SHEETS[kind] if change else 0


def workload(jobs):
    floors = {number // 100 for number, _, _ in jobs}
    return sum(minutes for _, minutes, _ in jobs) + FLOOR_CHANGE * max(0, len(floors) - 1)


def assign(jobs):
    boards = {name: [] for name in ATTENDANTS}
    for job in sorted(jobs, key=lambda j: (-j[1], j[0])):
        chosen = min(ATTENDANTS, key=lambda name: workload(boards[name] + [job]))
        boards[chosen].append(job)
    return boards


def main():
    boards = assign([make_job(entry) for entry in ROOMS.split()])
    bundles = 0
    for name, jobs in boards.items():
        sheets = sum(s for _, _, s in jobs)
        bundles += (sheets + 4) // 5
        print(f"{name} rooms: {len(jobs)}")
        print(f"{name} first room: {min(number for number, _, _ in jobs)}")
        print(f"{name} minutes: {workload(jobs)}")
        print(f"{name} sheets: {sheets}")
    loads = [workload(jobs) for jobs in boards.values()]
    print(f"spread: {max(loads) - min(loads)}")
    print(f"linen bundles: {bundles}")


main()
