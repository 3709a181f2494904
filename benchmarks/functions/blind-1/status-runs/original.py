from itertools import groupby


def status_runs(statuses):
    """Collapse consecutive equal statuses into runs."""
    runs, start = [], 0
    for status, group in groupby(statuses):
        length = sum(1 for _ in group)
        runs.append({"status": status, "start": start, "length": length})
        start += length
    return runs
