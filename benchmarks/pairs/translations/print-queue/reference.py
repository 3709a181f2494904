JOBS = [
    ("memo", 0, 3),
    ("report", 4, 12),
    ("labels", 10, 2),
    ("poster", 60, 6),
    ("minutes", 62, 9),
    ("invoice", 70, 1),
    ("manual", 130, 20),
    ("ticket", 135, 1),
]
WARM_UP = 4
SECONDS_PER_PAGE = 2


def wake(clock, arrival):
    return arrival + WARM_UP, arrival - clock


def run(jobs):
    clock = 0
    idle = 0
    last_ready = 0
    for name, arrival, pages in jobs:
        if arrival > clock:
            clock, gap = wake(clock, arrival)
            idle += gap
            last_ready = clock
        clock += pages * SECONDS_PER_PAGE
        print(f"{name}: done at {clock}")
    return idle, last_ready


idle, last_ready = run(JOBS)
print("idle", idle)
print("last warm-up ended", last_ready)
