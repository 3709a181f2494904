BOOKINGS = ["09:00-09:45", "13:10-14:00", "09:30-10:20", "16:05-16:50", "10:20-11:00",
            "13:20-13:40", "07:50-08:25", "15:00-16:15"]


def minutes(clock):
    hours, rest = clock.split(":")
    return int(hours) * 60 + int(rest)


spans = sorted(tuple(minutes(part) for part in text.split("-")) for text in BOOKINGS)
merged = []
for start, end in spans:
    if merged and start <= merged[-1][1]:
        merged[-1] = (merged[-1][0], max(merged[-1][1], end))
    else:
        merged.append((start, end))
busy = sum(end - start for start, end in merged)
gaps = [later[0] - earlier[1] for earlier, later in zip(merged, merged[1:])]
print("blocks", len(merged))
print("busy", busy)
print("longest_gap", max(gaps))
print("free_slots", sum(gap // 25 for gap in gaps))
