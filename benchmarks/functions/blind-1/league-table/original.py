def league_positions(wins: list[int], draws: list[int]) -> list[int]:
    """Table position of each team, at three points a win and one a draw."""
    if len(wins) != len(draws):
        raise ValueError("wins and draws must have the same length")
    points = [3 * w + d for w, d in zip(wins, draws)]
    table = sorted(points, reverse=True)
    return [table.index(p) + 1 for p in points]
