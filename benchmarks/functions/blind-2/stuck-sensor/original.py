def longest_flat_run(readings):
    best = run = 0
    for i, value in enumerate(readings):
        run = run + 1 if i > 0 and value == readings[i - 1] else 1
        best = max(best, run)
    return best
