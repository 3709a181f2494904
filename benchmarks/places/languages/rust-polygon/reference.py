import math


def measure(corners):
    area = perimeter = moment = 0.0
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
        cross = x0 * y1 - x1 * y0
        area += cross / 2.0
        moment += (x0 + x1) * cross
        perimeter += math.hypot(x1 - x0, y1 - y0)
    return area, perimeter, moment / (6.0 * area)


def rotate(corners, degrees):
    s, c = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return [(c * x - s * y, s * x + c * y) for x, y in corners]


plot = [(0.5, 0.2), (4.3, -0.6), (6.1, 2.7), (3.9, 3.4), (2.8, 5.6), (-0.7, 3.1)]
turned = rotate(plot, 35.0)
area, perimeter, centre = measure(turned)
top = max(y for _, y in turned)
bearing = math.atan2(turned[2][1], turned[2][0])
print(f"area {area:.9f}")
print(f"perimeter {perimeter:.9f}")
print(f"centre_x {centre:.9f}")
print(f"top {top:.9f}")
print(f"bearing {bearing:.9f}")
