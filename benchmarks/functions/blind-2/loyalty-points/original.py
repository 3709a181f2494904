def loyalty_points(purchases_cents, multiplier):
    points = 0
    for cents in purchases_cents:
        if cents > 0:
            points += round(cents * multiplier / 100)
    return min(points, 50000)
