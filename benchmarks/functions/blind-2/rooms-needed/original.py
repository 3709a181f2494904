def rooms_needed(starts, ends):
    if len(starts) != len(ends):
        raise ValueError("starts and ends differ in length")
    events = []
    for start, end in zip(map(float, starts), map(float, ends)):
        if start < end:
            events += [(start, 1), (end, -1)]
    in_use = peak = 0
    for _, change in sorted(events):
        in_use += change
        peak = max(peak, in_use)
    return peak
