def stars(votes):
    """The mean of the votes, to the nearest half star."""
    if not votes:
        raise ValueError("no votes")
    mean = sum(votes) / len(votes)
    return round(mean * 2) / 2
