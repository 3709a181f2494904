import math


def rhumb_course(lat1: float, lon1: float, lat2: float, lon2: float) -> float:
    if max(abs(lat1), abs(lat2)) > 85 or max(abs(lon1), abs(lon2)) > 180:
        raise ValueError("position off the chart")
    north = math.log(
        math.tan(math.pi / 4 + math.radians(lat2) / 2)
        / math.tan(math.pi / 4 + math.radians(lat1) / 2)
    )
    east = math.radians(math.fmod(lon2 - lon1, 360))
    return (math.degrees(math.atan2(east, north)) + 360) % 360
