def make_trace(length):
    state = 17
    trace = []
    for _ in range(length):
        state = (state * 75 + 74) % 65537
        spread = 16 if state % 3 == 0 else 5
        trace.append(state // 7 % spread)
    return trace


def simulate(trace, capacity):
    cache = {}
    hits = 0
    write_backs = 0
    for tick, page in enumerate(trace):
        dirty = tick % 4 == 0
        if page in cache:
            hits += 1
            dirty = cache.pop(page) or dirty
        elif len(cache) == capacity:
            oldest = next(iter(cache))
            if cache.pop(oldest):
                write_backs += 1
        cache[page] = dirty
    return hits, write_backs


hits, write_backs = simulate(make_trace(80), 6)
print("hits", hits)
print("write-backs", write_backs)
