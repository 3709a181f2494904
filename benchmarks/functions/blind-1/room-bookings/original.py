import heapq


def rooms_needed(bookings):
    """Rooms needed for half-open bookings given in minutes since midnight."""
    for booking in bookings:
        if not 0 <= booking["start"] < booking["end"] <= 1440:
            raise ValueError("booking must lie within one day")
    ends = []
    for booking in sorted(bookings, key=lambda b: b["start"]):
        if ends and ends[0] <= booking["start"]:
            heapq.heapreplace(ends, booking["end"])
        else:
            heapq.heappush(ends, booking["end"])
    return len(ends)
