def longest_heat_wave(highs, threshold):
    best = {"start": -1, "days": 0}
    run = 0
    for day, high in enumerate(highs):
        run = run + 1 if float(high) > float(threshold) else 0
        if run > best["days"]:
            best = {"start": day - run + 1, "days": run}
    return best
