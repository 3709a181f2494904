from collections import deque

# Each job has a name, an arrival time and a length.
JOBS = [
    ("backup", 9, 17), ("index", 0, 11), ("mail", 3, 4), ("render", 5, 23),
    ("ping", 14, 2), ("report", 21, 9), ("sync", 90, 7), ("audit", 92, 13),
]
SWITCH_COST = 1


def simulate(quantum):
    waiting = deque(sorted(JOBS, key=lambda job: job[1]))
    left = {name: length for name, _, length in JOBS}
    ready, finish = deque(), {}
    clock, switches, previous = 0, 0, None

    def admit():
        while waiting and waiting[0][1] <= clock:
            ready.append(waiting.popleft()[0])

    while waiting or ready:
        if not ready:
            clock = max(clock, waiting[0][1])
            admit()
        name = ready.popleft()
        if previous is not None and previous != name:
            clock += SWITCH_COST
            switches += 1
        run = min(quantum, left[name])
        clock += run
        left[name] -= run
        admit()
        if left[name]:
            ready.append(name)
        else:
            finish[name] = clock
        previous = name
    return finish, switches


for quantum in (2, 5, 8, 12):
    finish, switches = simulate(quantum)
    waits = sorted(finish[name] - arrival - length for name, arrival, length in JOBS)
    shares = [length / (finish[name] - arrival) for name, arrival, length in JOBS]
    fairness = sum(shares) ** 2 / (len(shares) * sum(s * s for s in shares))
    middle = len(waits) // 2
    median = (waits[middle - 1] + waits[middle]) / 2
    print(f"quantum {quantum} switches: {switches}")
    print(f"quantum {quantum} longest wait: {waits[-1]}")
    print(f"quantum {quantum} median wait: {median:.6f}")
    print(f"quantum {quantum} fairness: {fairness:.8f}")
