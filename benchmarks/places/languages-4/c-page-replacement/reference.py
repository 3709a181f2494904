"""Page faults under three replacement policies."""
from collections import OrderedDict, deque


def make_trace(length, seed):
    trace, base = [], 0
    for step in range(length):
        seed = (seed * 1103515245 + 12345) % 2 ** 31
        if step % 40 == 39:
            base = (base + 3) % 16
        trace.append(base + (seed >> 16) % 9)
    return trace


def fifo(trace, frames):
    resident = deque(maxlen=frames)
    faults = 0
    for page in trace:
        if page not in resident:
            faults += 1
            resident.append(page)
    return faults


def lru(trace, frames):
    resident = OrderedDict()
    faults = 0
    for page in trace:
        if page in resident:
            resident.move_to_end(page)
            continue
        faults += 1
        if len(resident) == frames:
            resident.popitem(last=False)
        resident[page] = True
    return faults


def optimal(trace, frames):
    resident, faults = [], 0
    for now, page in enumerate(trace):
        if page in resident:
            continue
        faults += 1
        if len(resident) == frames:
            future = trace[now + 1:]
            resident.remove(max(resident, key=lambda p: future.index(p) if p in future else len(trace)))
        resident.append(page)
    return faults


trace = make_trace(300, 2024)
for frames in range(3, 8):
    print(f"fifo_{frames}: {fifo(trace, frames)}")
    print(f"lru_{frames}: {lru(trace, frames)}")
    print(f"optimal_{frames}: {optimal(trace, frames)}")
    print(f"lru_hit_rate_{frames}: {1 - lru(trace, frames) / len(trace)}")
