def race_points(times):
    points = []
    for t in times:
        place = 1 + sum(other < t for other in times)
        points.append(max(0, 22 - 2 * place))
    return points
