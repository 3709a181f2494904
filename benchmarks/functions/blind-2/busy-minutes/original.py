def busy_minutes(meetings):
    total, covered = 0, 0
    for start, end in sorted(m for m in meetings if m[0] < m[1]):
        total += max(0, end - max(start, covered))
        covered = max(covered, end)
    return total
