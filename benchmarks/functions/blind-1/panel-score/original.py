def panel_score(marks, difficulty):
    """Trim a fifth of the marks from each end and scale the mean by difficulty."""
    if not marks:
        raise ValueError("no marks")
    ordered = sorted(marks)
    k = len(ordered) // 5
    kept = ordered[k:len(ordered) - k]
    return difficulty * sum(kept) / len(kept)
