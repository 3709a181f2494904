import math

RADIUS_NM = 3440.065
WAYPOINTS = [(50.1, -5.5), (43.4, -9.3), (32.6, -16.9), (16.9, -25.0), (13.1, -59.6)]
KNOTS = 6.5


def leg_length(start, end):
    lat1, lon1 = map(math.radians, start)
    lat2, lon2 = map(math.radians, end)
    across = math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    h = math.sin((lat2 - lat1) / 2) ** 2 + across
    return 2 * RADIUS_NM * math.asin(math.sqrt(h))


legs = [leg_length(a, b) for a, b in zip(WAYPOINTS, WAYPOINTS[1:])]
for number, miles in enumerate(legs, 1):
    print(f"leg {number}: {miles:.1f} nm")
total = sum(legs)
direct = leg_length(WAYPOINTS[0], WAYPOINTS[-1])
print(f"total: {total:.1f} nm")
print(f"detour: {total / direct:.3f}")
print("days at sea:", math.ceil(total / KNOTS / 24))
