"""Match junior doctors to hospital posts by deferred acceptance."""

POSTS = {"city": 2, "mercy": 2, "north": 1, "royal": 2}
# exam mark, months of experience, home hospital, wishes in order
DOCTORS = {
    "ada": (81, 14, "north", ["royal", "city", "north"]),
    "ben": (74, 35, "city", ["royal", "mercy", "city"]),
    "cho": (88, 5, "mercy", ["north", "royal", "mercy"]),
    "dev": (69, 47, "royal", ["royal", "north", "city", "mercy"]),
    "eva": (77, 23, "city", ["city", "royal"]),
    "fay": (85, 11, "royal", ["north", "city", "royal"]),
    "gus": (72, 17, "mercy", ["city", "north", "mercy"]),
    "hal": (79, 29, "north", ["north", "royal", "city", "mercy"]),
    "ivy": (66, 9, "city", ["mercy", "city"]),
}


def merit(doctor, hospital):
    exam, months, home, _ = DOCTORS[doctor]
    points = 2 * exam + 3 * min(months // 6, 5)
    return points + (7 if home == hospital else 0)


def run_match():
    held = {hospital: [] for hospital in POSTS}
    tried = {doctor: 0 for doctor in DOCTORS}
    queue = list(DOCTORS)
    rejections = 0
    while queue:
        doctor = queue.pop(0)
        wishes = DOCTORS[doctor][3]
        if tried[doctor] >= len(wishes):
            continue
        hospital = wishes[tried[doctor]]
        tried[doctor] += 1
        pool = sorted(held[hospital] + [doctor], key=lambda d: (-merit(d, hospital), d))
        held[hospital] = pool[:POSTS[hospital]]
        bumped = pool[POSTS[hospital]:]
        rejections += len(bumped)
        queue.extend(bumped)
    return held, tried, rejections


def main():
    held, tried, rejections = run_match()
    placed = {doctor for pool in held.values() for doctor in pool}
    for hospital, pool in held.items():
        merits = [merit(doctor, hospital) for doctor in pool]
        print(f"{hospital}_cutoff {min(merits)}")
        print(f"{hospital}_total {sum(merits)}")
    for doctor in DOCTORS:
        print(f"{doctor}_choice {tried[doctor] if doctor in placed else 0}")
    print(f"rejections {rejections}")
    print(f"top_two {sum(1 for doctor in placed if tried[doctor] <= 2)}")
    print(f"satisfaction {sum(1 / tried[d] for d in sorted(placed)) / len(DOCTORS):.10f}")


main()
