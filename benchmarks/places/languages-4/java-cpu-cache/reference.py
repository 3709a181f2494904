"""Set-associative write-back cache on a synthetic address trace."""
from collections import OrderedDict

LINE = 32
CAPACITY = 64


def make_trace(count):
    state, cursor, trace = 20240611, 0, []
    for _ in range(count):
        state = (state * 1103515245 + 12345) % 2 ** 31
        roll = (state >> 16) % 100
        if roll < 70:
            cursor = (cursor + 12) % 6144
        else:
            cursor = (cursor + (state >> 8) % 1024 - 600) % 6144
        trace.append((cursor, roll % 4 == 0))
    return trace


def simulate(trace, ways):
    sets = [OrderedDict() for _ in range(CAPACITY // ways)]
    hits = writebacks = 0
    for address, write in trace:
        block = address // LINE
        lines = sets[block % len(sets)]
        if block in lines:
            hits += 1
            lines.move_to_end(block)
        elif len(lines) == ways:
            writebacks += lines.popitem(last=False)[1]
        lines[block] = lines.get(block, False) or write
    return hits, writebacks


def main():
    trace = make_trace(4000)
    for ways in (1, 2, 4, 8, 16):
        hits, writebacks = simulate(trace, ways)
        print(f"{ways}-way hits: {hits}")
        print(f"{ways}-way writebacks: {writebacks}")
        print(f"{ways}-way cycles: {len(trace) * 2 + (len(trace) - hits) * 40 + writebacks * 25}")


main()
