"""Page faults and write-backs under three replacement policies."""
from collections import OrderedDict


def make_trace(length):
    state, centre, trace = 9157, 4, []
    for step in range(length):
        state = (state * 1103515245 + 12345) % 2 ** 31
        draw = state >> 12
        if step % 40 == 39:
            centre = draw % 24
        page = (centre + draw % 9 - 4) % 24
        trace.append((page, draw // 9 % 10 < 3))
    return trace


def simulate(trace, frames, policy):
    memory = OrderedDict()  # page -> [dirty, referenced]
    faults = flushes = 0
    for page, write in trace:
        if page in memory:
            memory[page][0] |= write
            memory[page][1] = True
            if policy == "lru":
                memory.move_to_end(page)
            continue
        faults += 1
        while len(memory) >= frames:
            victim, (dirty, referenced) = memory.popitem(last=False)
            if policy == "clock" and referenced:
                memory[victim] = [dirty, False]
            elif dirty:
                flushes += 1
        memory[page] = [write, False]
    return faults, flushes


trace = make_trace(600)
print(f"distinct pages: {len({page for page, _ in trace})}")
print(f"writes: {sum(write for _, write in trace)}")
for frames in (4, 7, 12):
    for policy in ("fifo", "lru", "clock"):
        faults, flushes = simulate(trace, frames, policy)
        cost = 0.1 + (80 * faults + 120 * flushes) / len(trace)
        print(f"{policy} {frames} faults: {faults}")
        print(f"{policy} {frames} flushes: {flushes}")
        print(f"{policy} {frames} microseconds per access: {cost:.3f}")
