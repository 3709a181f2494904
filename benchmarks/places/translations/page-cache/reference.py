from collections import OrderedDict

REQUESTS = [7, 0, 1, 2, 0, 3, 0, 4, 2, 3, 0, 3, 2, 1, 2, 0, 1, 7, 0, 1]


def simulate(requests, capacity):
    cache = OrderedDict()
    hits = evictions = 0
    for time, page in enumerate(requests):
        if page in cache:
            hits += 1
            cache.move_to_end(page)
        elif len(cache) == capacity:
            cache.popitem(last=False)
            evictions += 1
        cache[page] = time
    return hits, evictions


for capacity in range(1, 6):
    hits, evictions = simulate(REQUESTS, capacity)
    print(f"capacity {capacity} hits {hits} evictions {evictions}")
