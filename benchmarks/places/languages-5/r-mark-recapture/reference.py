"""Size of a vole population from six nights of live trapping."""
import math

HISTORIES = """110100 101011 100000 111001 100110 010010 011100 010001 110011 001010 001101 001000
101100 000110 000101 010110 000011 100101 000100 011011 000010 110000 001110 000001""".split()
CAUGHT = [[int(ch) for ch in h] for h in HISTORIES]
NIGHTS = 6


def night_counts(t):
    caught = sum(h[t] for h in CAUGHT)
    marked = sum(1 for h in CAUGHT if any(h[:t]))
    recaught = sum(1 for h in CAUGHT if h[t] and any(h[:t]))
    return caught, marked, recaught


def chapman(caught, marked, recaught):
    size = (marked + 1) * (caught + 1) / (recaught + 1) - 1
    top = (marked + 1) * (caught + 1) * (marked - recaught) * (caught - recaught)
    return size, math.sqrt(top / ((recaught + 1) ** 2 * (recaught + 2)))


def jolly_seber(t):
    caught, _, recaught = night_counts(t)
    seen_later = sum(1 for h in CAUGHT if h[t] and any(h[t + 1:]))
    skipped = sum(1 for h in CAUGHT if any(h[:t]) and not h[t] and any(h[t + 1:]))
    pool = recaught + (caught + 1) * skipped / (seen_later + 1)
    return pool * (caught + 1) / (recaught + 1)


def constant_catchability():
    captures = sum(map(sum, CAUGHT))
    size = float(len(CAUGHT))
    for _ in range(40):
        p = captures / (NIGHTS * size)
        size = len(CAUGHT) / (1 - (1 - p) ** NIGHTS)
    return size, p


counts = [night_counts(t) for t in range(NIGHTS)]
for t in range(1, NIGHTS):
    size, error = chapman(*counts[t])
    print(f"chapman_night_{t + 1} {size:.9f} se {error:.10f}")
for t in range(1, NIGHTS - 1):
    print(f"jolly_seber_night_{t + 1} {jolly_seber(t):.9f}")
schnabel = sum(c * m for c, m, _ in counts) / (sum(r for _, _, r in counts) + 1)
schumacher = sum(c * m * m for c, m, _ in counts) / sum(r * m for _, m, r in counts)
print(f"schnabel {schnabel:.9f}")
print(f"schumacher {schumacher:.9f}")
size, p = constant_catchability()
print(f"null_model_size {size:.9f}")
print(f"null_model_catchability {p:.10f}")
