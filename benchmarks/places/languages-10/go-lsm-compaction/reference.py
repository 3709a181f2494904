"""A log-structured merge store with tiered compaction."""
from bisect import bisect_left

TABLES = ["user", "cart", "order", "session"]
MEMTABLE_BYTES, FAN_IN, DEPTH = 900, 3, 3


def run_bytes(entries):
    return sum(len(key) + 8 + (size or 0) for key, size in entries)


def merge(runs, bottom):
    latest = {}
    for run in runs:
        latest.update(run)
    return sorted((k, v) for k, v in latest.items() if v is not None or not bottom)


def flush(store):
    run = sorted(store["memory"].items())
    store["memory"] = {}
    for depth, level in enumerate(store["levels"]):
        level.append(run)
        store["written"] += run_bytes(run)
        if len(level) < FAN_IN:
            break
        run = merge(level, depth == DEPTH - 1)
        store["merges"] += 1
        level.clear()
    else:
        level.append(run)
        store["written"] += run_bytes(run)


def lookup(store, key):
    if key in store["memory"]:
        return store["memory"][key], 0
    probes = 0
    for level in store["levels"]:
        for run in reversed(level):
            if run and run[0][0] <= key <= run[-1][0]:
                probes += 1
                found, size = run[bisect_left(run, key, key=lambda e: e[0])]
                if found == key:
                    return size, probes
    return None, probes


store = {"memory": {}, "levels": [[] for _ in range(DEPTH)], "written": 0, "merges": 0}
seed, accepted = 77, 0
for _ in range(1130):
    seed = seed * 48271 % 2147483647
    key = f"{TABLES[seed % 4]}/{seed // 7 % 120}"
    size = None if seed // 1000 % 9 == 0 else 10 + seed // 13 % 70
    store["memory"][key] = size
    accepted += run_bytes([(key, size)])
    if run_bytes(store["memory"].items()) >= MEMTABLE_BYTES:
        flush(store)
print(f"merges: {store['merges']}")
print(f"write amplification: {store['written'] / accepted:.11g}")
for name, level in zip(("top", "middle", "bottom"), store["levels"]):
    print(f"{name} bytes: {sum(run_bytes(run) for run in level)}")
for table in TABLES:
    answers = [lookup(store, f"{table}/{n}") for n in range(0, 130, 3)]
    print(f"{table} value bytes: {sum(size for size, _ in answers if size is not None)}")
    print(f"{table} probes: {sum(probes for _, probes in answers)}")
