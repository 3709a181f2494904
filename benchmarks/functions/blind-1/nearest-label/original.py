def nearest_label(points: list[list[float]], labels: list[str], query: list[float]) -> str:
    """One-nearest-neighbour classification under the Manhattan metric."""
    if not points or len(points) != len(labels):
        raise ValueError("need one label for each point")

    def distance(i: int) -> float:
        return sum(abs(a - b) for a, b in zip(points[i], query))

    return labels[min(range(len(points)), key=distance)]
