import math

STOPS = [(48.857, 2.352), (50.851, 4.352), (45.764, 4.836), (52.368, 4.904),
         (47.377, 8.542), (50.111, 8.682), (44.838, -0.579)]


def distance(a, b):
    lat_a, lat_b = math.radians(a[0]), math.radians(b[0])
    north = math.sin((lat_b - lat_a) / 2)
    east = math.sin(math.radians(b[1] - a[1]) / 2)
    h = north ** 2 + math.cos(lat_a) * math.cos(lat_b) * east ** 2
    return 2 * 6371.0 * math.asin(math.sqrt(h))


here, waiting = STOPS[0], STOPS[1:]
legs = []
while waiting:
    options = [distance(here, stop) for stop in waiting]
    shortest = min(options)
    here = waiting.pop(options.index(shortest))
    legs.append(shortest)
legs.append(distance(here, STOPS[0]))
cost = sum(18.5 + leg * (0.42 if leg > 400 else 0.55) for leg in legs)
print(f"total {sum(legs):.9f}")
print(f"longest {max(legs):.9f}")
print(f"home_leg {legs[-1]:.9f}")
print(f"cost {cost:.9f}")
