"""Count distinct visitors with HyperLogLog sketches."""
import math

INDEX_BITS = 6
SIZE = 1 << INDEX_BITS
MASK = 0xFFFFFFFF
# name, first id, stride, distinct ids, visits
SITES = [("shop", 0, 3, 900, 1500), ("forum", 600, 2, 1400, 1700), ("wiki", 90, 7, 45, 300)]


def digest(text):
    h = 0x811C9DC5
    for byte in text.encode():
        h = ((h ^ byte) * 0x01000193) & MASK
    h ^= h >> 16
    h = (h * 0x85EBCA6B) & MASK
    return h ^ (h >> 13)


def sketch(keys):
    registers = [0] * SIZE
    for key in keys:
        h = digest(key)
        slot = h % SIZE
        rank = 32 - INDEX_BITS - (h >> INDEX_BITS).bit_length() + 1
        registers[slot] = max(registers[slot], rank)
    return registers


def estimate(registers):
    alpha = 0.7213 / (1 + 1.079 / SIZE)
    raw = alpha * SIZE * SIZE / sum(2.0 ** -r for r in registers)
    empty = registers.count(0)
    if raw <= 2.5 * SIZE and empty > 0:
        return SIZE * math.log(SIZE / empty)
    return raw


def visitors(first, stride, distinct, visits):
    return [f"user-{first + stride * (i * 11 % distinct)}" for i in range(visits)]


def main():
    sketches = {}
    for name, *traffic in SITES:
        keys = visitors(*traffic)
        sketches[name] = sketch(keys)
        print(f"{name} exact: {len(set(keys))}")
        print(f"{name} top rank: {max(sketches[name])}")
        print(f"{name} estimate: {estimate(sketches[name]):#.12g}")
    names = sorted(sketches)
    for i, a in enumerate(names):
        for b in names[i + 1:]:
            union = estimate([max(x, y) for x, y in zip(sketches[a], sketches[b])])
            shared = estimate(sketches[a]) + estimate(sketches[b]) - union
            print(f"{a} and {b} union: {union:#.12g}")
            print(f"{a} and {b} overlap: {shared / union:#.12g}")


main()
