"""Build a canonical Huffman code for a short text."""
import heapq
import math
from collections import Counter

TEXT = "the tide rises and the tide settles as the herons stand in the shallow reeds"


def code_lengths(counts):
    heap = [(counts[s], i, [s]) for i, s in enumerate(sorted(counts))]
    heapq.heapify(heap)
    serial = len(heap)
    lengths = dict.fromkeys(counts, 0)
    while len(heap) > 1:
        w1, _, left = heapq.heappop(heap)
        w2, _, right = heapq.heappop(heap)
        for s in left + right:
            lengths[s] += 1
        heapq.heappush(heap, (w1 + w2, serial, left + right))
        serial += 1
    return lengths


def canonical(lengths):
    codes = {}
    code = previous = 0
    for s in sorted(lengths, key=lambda s: (lengths[s], s)):
        code <<= lengths[s] - previous
        codes[s] = format(code, "b").zfill(lengths[s])
        code += 1
        previous = lengths[s]
    return codes


counts = Counter(TEXT)
codes = canonical(code_lengths(counts))
bits = "".join(codes[c] for c in TEXT)
entropy = 0.0
for s in sorted(counts):
    p = counts[s] / len(TEXT)
    entropy -= p * math.log2(p)
mean_length = len(bits) / len(TEXT)
padded = bits + "0" * (-len(bits) % 8)
digest = 0
for i in range(0, len(padded), 8):
    digest = (digest * 131 + int(padded[i:i + 8], 2)) % 1000003

for s in sorted(codes):
    print(f"code [{s}]: {codes[s]}")
print(f"bits: {len(bits)}")
print(f"entropy: {entropy:.8f}")
print(f"mean length: {mean_length:.8f}")
print(f"digest: {digest}")
