"""Close a surveyor's traverse around a field."""

import math

LEGS = [
    (12.35, 148.62),
    (71.91, 203.15),
    (133.47, 121.08),
    (188.23, 176.44),
    (251.75, 158.9),
    (295.42, 127.27),
]

east = north = perimeter = twice_area = 0.0
for station, (bearing, metres) in enumerate(LEGS, start=1):
    angle = math.radians(bearing)
    next_east = east + metres * math.sin(angle)
    next_north = north + metres * math.cos(angle)
    twice_area += east * next_north - next_east * north
    east, north = next_east, next_north
    perimeter += metres
    print(f"station {station}: E {east} N {north}")

misclosure = math.sqrt(east * east + north * north)
print(f"misclosure: {misclosure}")
print(f"precision: {perimeter / misclosure}")
print(f"hectares: {abs(twice_area) / 20000}")
