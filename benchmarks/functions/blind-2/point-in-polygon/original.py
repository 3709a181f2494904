def contains_point(xs, ys, px, py):
    if len(xs) != len(ys):
        raise ValueError("xs and ys differ in length")
    points = [(float(x), float(y)) for x, y in zip(xs, ys)]
    px, py = float(px), float(py)
    inside = False
    for i, (x1, y1) in enumerate(points):
        x0, y0 = points[i - 1]
        if (y1 > py) != (y0 > py) and px < (x0 - x1) * (py - y1) / (y0 - y1) + x1:
            inside = not inside
    return inside
