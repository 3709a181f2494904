def smooth_demand(values, alpha):
    if not 0 < alpha <= 1:
        raise ValueError("alpha must be in (0, 1]")
    levels = []
    for value in map(float, values):
        if levels:
            value = alpha * value + (1 - alpha) * levels[-1]
        levels.append(value)
    return levels
