"""Build a canonical Huffman code and pack a message with it."""
import heapq
import math
from collections import Counter

TEXT = "the rain in the northern hills ran into the river and the river ran to the sea"


def code_lengths(counts):
    heap = [(n, [ch]) for ch, n in counts.items()]
    heapq.heapify(heap)
    lengths = dict.fromkeys(counts, 0)
    while len(heap) > 1:
        w1, left = heapq.heappop(heap)
        w2, right = heapq.heappop(heap)
        for ch in left + right:
            lengths[ch] += 1
        heapq.heappush(heap, (w1 + w2, left + right))
    return lengths


def canonical(lengths):
    codes = {}
    code, previous = 0, 0
    for ch in sorted(lengths, key=lambda c: (lengths[c], c)):
        code <<= lengths[ch] - previous
        codes[ch] = format(code, "b").zfill(lengths[ch])
        previous = lengths[ch]
        code += 1
    return codes


def fletcher(data):
    a = b = 0
    for byte in data:
        a = (a + byte) % 255
        b = (b + a) % 255
    return b * 256 + a


counts = Counter(TEXT)
codes = canonical(code_lengths(counts))
bits = "".join(codes[ch] for ch in TEXT)
packed = [int(bits[i:i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8)]
entropy = -sum(n / len(TEXT) * math.log2(n / len(TEXT)) for n in counts.values())
mean = len(bits) / len(TEXT)
for ch in sorted(codes):
    print(f"code '{ch}' {codes[ch]}")
print(f"bits {len(bits)}")
print(f"bytes {len(packed)}")
print(f"checksum {fletcher(packed)}")
print(f"entropy {entropy:.8f}")
print(f"mean length {mean:.8f}")
