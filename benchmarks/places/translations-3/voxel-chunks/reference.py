from collections import Counter

CHUNK = 16
BLOCKS = [
    (3, 7), (18, 2), (-4, 9), (-17, 30), (15, 15), (33, -1), (40, -12),
    (-1, -1), (5, 20), (-20, 28), (8, 1), (21, 14), (-9, 3), (47, -16),
]


def chunk_of(x, z):
    return x // CHUNK, z // CHUNK


def loaded_area(chunks):
    xs = [cx for cx, _ in chunks]
    zs = [cz for _, cz in chunks]
    return (max(xs) - min(xs) + 1) * (max(zs) - min(zs) + 1)


chunks = [chunk_of(x, z) for x, z in BLOCKS]
counts = Counter(chunks)
print("blocks:", len(BLOCKS))
print("chunks used:", len(counts))
print("fullest chunk:", max(counts.values()))
print("origin chunk:", counts[(0, 0)])
print("loaded area:", loaded_area(chunks))
