"""Simulate a round-robin scheduler whose time slice grows with priority."""
from collections import deque

JOBS = [("backup", 0, 17, 1), ("index", 2, 9, 3), ("mail", 4, 4, 2), ("render", 9, 23, 4),
        ("sync", 13, 6, 1), ("audit", 21, 11, 2), ("purge", 95, 7, 3), ("report", 97, 12, 1)]
SWITCH_COST = 1


def simulate(quantum):
    pending = deque(JOBS)
    ready = deque()
    left = {name: burst for name, _, burst, _ in JOBS}
    finish = {}
    clock = switches = 0
    last = None

    def admit():
        while pending and pending[0][1] <= clock:
            ready.append(pending.popleft())

    while pending or ready:
        if not ready:
            clock = max(clock, pending[0][1])
            admit()
        job = ready.popleft()
        name, _, _, priority = job
        if last is not None and last != name:
            clock += SWITCH_COST
            switches += 1
        run = min(left[name], quantum + priority // 2)
        clock += run
        left[name] -= run
        last = name
        admit()
        if left[name] > 0:
            ready.append(job)
        else:
            finish[name] = clock
    return finish, switches


for quantum in (2, 4, 7):
    finish, switches = simulate(quantum)
    waits = [finish[n] - arrival - burst for n, arrival, burst, _ in JOBS]
    shares = [burst / (finish[n] - arrival) for n, arrival, burst, _ in JOBS]
    fairness = sum(shares) ** 2 / (len(shares) * sum(s * s for s in shares))
    print(f"q{quantum} order: {' '.join(sorted(finish, key=finish.get))}")
    print(f"q{quantum} switches: {switches}")
    print(f"q{quantum} mean wait: {sum(waits) / len(waits):.6f}")
    print(f"q{quantum} fairness: {fairness:.8f}")
