MEETINGS = [
    ("standup", 540, 570), ("design", 555, 660), ("hiring", 560, 600),
    ("budget", 600, 720), ("workshop", 780, 1020), ("vendor", 800, 860),
    ("review", 870, 930), ("planning", 940, 1000), ("retro", 1005, 1050),
]


def clock(minutes):
    return f"{minutes // 60:02d}:{minutes % 60:02d}"


def allocate(meetings):
    free_at = []
    for name, start, end in sorted(meetings, key=lambda m: m[1]):
        if free_at and free_at[0] <= start:
            free_at.pop(0)
            action = "reuses"
        else:
            action = "opens"
        free_at.append(end)
        free_at.sort()
        print(f"{name} {action} a room at {clock(start)}")
    return free_at


rooms = allocate(MEETINGS)
print("rooms", len(rooms))
print("closing", clock(max(rooms)))
