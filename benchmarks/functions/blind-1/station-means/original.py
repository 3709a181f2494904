def station_means(readings):
    """Mean temperature per station, with gaps given as None."""
    means = []
    for series in readings:
        present = [value for value in series if value is not None]
        means.append(sum(present) / len(present) if present else None)
    return means
