BOOKINGS = {
    "studio": [(540, 600), (780, 840), (580, 660), (830, 900)],
    "hall": [(600, 720), (900, 960)],
    "lab": [(480, 700), (520, 560), (690, 750), (1000, 1050)],
}
OPEN_MINUTES = 600


def merge(intervals):
    merged = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


overall = 0
for room, intervals in BOOKINGS.items():
    blocks = merge(intervals)
    busy = sum(end - start for start, end in blocks)
    overall += busy
    print(f"{room}: blocks {len(blocks)} busy {busy}")
print(f"utilisation: {overall / (OPEN_MINUTES * len(BOOKINGS)):.3f}")
