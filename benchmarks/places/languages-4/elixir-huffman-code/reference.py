"""Canonical Huffman code for a short message."""
import heapq
from collections import Counter

TEXT = "she sells sea shells by the sea shore and the shells she sells are surely seashells"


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
    codes, code, previous = {}, 0, 0
    for ch in sorted(lengths, key=lambda c: (lengths[c], c)):
        code <<= lengths[ch] - previous
        codes[ch] = format(code, "b").zfill(lengths[ch])
        code += 1
        previous = lengths[ch]
    return codes


def pack(bits):
    return [int(bits[i:i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8)]


def main():
    text = TEXT.replace(" ", "_")
    codes = canonical(code_lengths(Counter(text)))
    for ch in sorted(codes):
        print(f"code {ch}: b{codes[ch]}")
    bits = "".join(codes[ch] for ch in text)
    data = pack(bits)
    checksum = 0
    for byte in data:
        checksum = (checksum * 31 + byte) % 65521
    print(f"bits: {len(bits)}")
    print(f"bytes: {len(data)}")
    print(f"last byte: {data[-1]}")
    print(f"checksum: {checksum}")


main()
