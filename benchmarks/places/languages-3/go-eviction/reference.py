"""Compare cache eviction policies on a synthetic access trace."""
from collections import Counter, OrderedDict


def make_trace(n, seed):
    trace = []
    for i in range(n):
        seed = (seed * 1103515245 + 12345) % 2**31
        roll = (seed >> 8) % 100
        if roll < 55:
            key = (seed >> 16) % 6
        elif roll < 80 and i >= 3:
            key = (trace[-3] - 4) % 24
        else:
            key = i % 24
        trace.append(key)
    return trace


def queue_hits(trace, size, refresh):
    cache = OrderedDict()
    hits = 0
    for key in trace:
        if key in cache:
            hits += 1
            if refresh:
                cache.move_to_end(key)
            continue
        if len(cache) >= size:
            cache.popitem(last=False)
        cache[key] = True
    return hits


def lfu_hits(trace, size):
    uses = Counter()
    last_seen = {}
    hits = 0
    for t, key in enumerate(trace):
        uses[key] += 1
        if key in last_seen:
            hits += 1
        elif len(last_seen) == size:
            victim = min(last_seen, key=lambda k: (uses[k], last_seen[k]))
            del last_seen[victim]
        last_seen[key] = t
    return hits


trace = make_trace(400, 2024)
print(f"distinct keys: {len(set(trace))}")
for size in (3, 5, 8, 12):
    fifo = queue_hits(trace, size, False)
    lru = queue_hits(trace, size, True)
    lfu = lfu_hits(trace, size)
    miss_rate = 1 - max(fifo, lru, lfu) / len(trace)
    latency = 2.0 + miss_rate * 80.0
    print(f"size {size} fifo hits: {fifo}")
    print(f"size {size} lru hits: {lru}")
    print(f"size {size} lfu hits: {lfu}")
    print(f"size {size} best latency: {latency:.2f}")
