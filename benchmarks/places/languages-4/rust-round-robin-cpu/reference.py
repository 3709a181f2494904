"""Round-robin CPU scheduling with a cost for each context switch."""
from collections import deque

JOBS = [("edit", 0, 7), ("build", 2, 19), ("mail", 4, 3), ("sync", 9, 11), ("scan", 12, 6), ("log", 80, 2)]
SWITCH_COST = 1


def schedule(quantum):
    pending, ready = deque(range(len(JOBS))), deque()
    left = [burst for _, _, burst in JOBS]
    finish = [0] * len(JOBS)
    clock, switches, previous = 0, 0, None
    while pending or ready:
        if not ready:
            clock = max(clock, JOBS[pending[0]][1])
            ready.append(pending.popleft())
        job = ready.popleft()
        if previous is not None and previous != job:
            switches += 1
            clock += SWITCH_COST
        previous = job
        run = min(quantum, left[job])
        clock += run
        left[job] -= run
        while pending and JOBS[pending[0]][1] <= clock:
            ready.append(pending.popleft())
        if left[job]:
            ready.append(job)
        else:
            finish[job] = clock
    return finish, switches


def report(quantum):
    finish, switches = schedule(quantum)
    waits = [end - arrival - burst for end, (_, arrival, burst) in zip(finish, JOBS)]
    for (name, _, _), end in zip(JOBS, finish):
        print(f"q{quantum}_{name}_finish: {end}")
    print(f"q{quantum}_switches: {switches}")
    print(f"q{quantum}_mean_wait: {sum(waits) / len(waits)}")


for quantum in (2, 4, 8):
    report(quantum)
