MEETINGS = [
    "13:00-15:30",
    "09:00-09:45",
    "09:30-10:15",
    "13:30-14:00",
    "16:00-16:20",
    "11:00-11:30",
    "11:30-12:10",
    "14:40-15:00",
]


def minutes(clock):
    hours, rest = clock.split(":")
    return int(hours) * 60 + int(rest)


def merge(spans):
    merged = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


spans = [[minutes(clock) for clock in text.split("-")] for text in MEETINGS]
blocks = merge(spans)
gaps = [blocks[i][0] - blocks[i - 1][1] for i in range(1, len(blocks))]
print("blocks", len(blocks))
print("busy minutes", sum(end - start for start, end in blocks))
print("longest gap", max(gaps))
