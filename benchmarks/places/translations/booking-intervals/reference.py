BOOKINGS = {
    "court": [(9, 10), (14, 16), (11, 12)],
    "hall": [(8, 11), (10, 13), (15, 17), (16, 20)],
    "pool": [(6, 9), (7, 8), (12, 14)],
    "studio": [(18, 21), (9, 12), (12, 15)],
}


def merge(intervals):
    starts, ends = [], []
    for start, end in sorted(intervals):
        if ends and start <= ends[-1]:
            ends[-1] = max(ends[-1], end)
        else:
            starts.append(start)
            ends.append(end)
    return list(zip(starts, ends))


overall = 0
for place, intervals in BOOKINGS.items():
    blocks = merge(intervals)
    hours = sum(end - start for start, end in blocks)
    overall += hours
    print(f"{place} blocks {len(blocks)} hours {hours}")
print("overall", overall)
