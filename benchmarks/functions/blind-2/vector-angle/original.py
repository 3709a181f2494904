import math


def angle_between(u, v):
    def dot(a, b):
        return sum(x * y for x, y in zip(a, b))

    norms = math.sqrt(dot(u, u)) * math.sqrt(dot(v, v))
    if norms == 0:
        return 0.0
    return math.acos(max(-1.0, min(1.0, dot(u, v) / norms)))
