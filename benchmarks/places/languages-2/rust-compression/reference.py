import heapq
import math
from collections import Counter
from itertools import groupby

TEXTS = [
    "the rain on the plain stays mainly on the plain in the main",
    "aaaabbbaaaabbbccccccccccccaaaabbbddaaaabbb",
    "abracadabra abracadabra cadabra abra",
]


def entropy(text):
    return -sum(n / len(text) * math.log2(n / len(text)) for n in Counter(text).values())


def prefix_code_bits(text):
    heap = list(Counter(text).values())
    heapq.heapify(heap)
    bits = 0
    while len(heap) > 1:
        merged = heapq.heappop(heap) + heapq.heappop(heap)
        bits += merged
        heapq.heappush(heap, merged)
    return bits


def dictionary_codes(text):
    table = {chr(c): c for c in range(128)}
    codes, current = [], ""
    for ch in text:
        if current + ch in table:
            current += ch
        else:
            codes.append(table[current])
            table[current + ch] = len(table)
            current = ch
    return codes + [table[current]]


def run_bytes(text):
    return sum(2 * math.ceil(len(list(run)) / 7) for _, run in groupby(text))


for number, text in enumerate(TEXTS, 1):
    codes = dictionary_codes(text)
    digest = 0
    for code in codes:
        digest = (digest * 131 + code) % 1_000_003
    print(f"text {number} entropy: {entropy(text):.8f}")
    print(f"text {number} prefix bits: {prefix_code_bits(text)}")
    print(f"text {number} codes: {len(codes)}")
    print(f"text {number} digest: {digest}")
    print(f"text {number} run bytes: {run_bytes(text)}")
