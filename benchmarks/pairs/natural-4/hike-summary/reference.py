"""Distance, climb, pace and enclosed area of a recorded circular hike."""

import csv
import math
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

EARTH_RADIUS = 6_371_008.8
MOVING_SPEED = 0.3  # m/s


def haversine(a, b):
    lat1, lat2 = math.radians(a["lat"]), math.radians(b["lat"])
    dlon = math.radians(b["lon"] - a["lon"])
    h = math.sin((lat2 - lat1) / 2) ** 2 + math.cos(lat1) * math.cos(lat2) * math.sin(dlon / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(math.sqrt(h))


def enclosed_area(track):
    lat0 = fmean(p["lat"] for p in track)
    lon0 = fmean(p["lon"] for p in track)
    scale = math.radians(EARTH_RADIUS)
    shrink = math.cos(math.radians(lat0))
    ring = [((p["lon"] - lon0) * scale * shrink, (p["lat"] - lat0) * scale) for p in track]
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]]))) / 2


with Path(__file__).with_name("track.csv").open(newline="") as handle:
    track = [{key: float(value) for key, value in row.items()} for row in csv.DictReader(handle)]

heights = [fmean(p["elevation"] for p in track[max(0, i - 2) : i + 3]) for i in range(len(track))]
distance = ascent = descent = moving_time = steepest = 0.0
paces = []
next_km = 1
for i, (a, b) in enumerate(pairwise(track)):
    length = haversine(a, b)
    duration = b["seconds"] - a["seconds"]
    rise = heights[i + 1] - heights[i]
    if distance + length >= next_km * 1000:
        share = (next_km * 1000 - distance) / length
        print(f"km{next_km}_minutes", (a["seconds"] + share * duration - track[0]["seconds"]) / 60)
        next_km += 1
    distance += length
    ascent += max(rise, 0.0)
    descent += max(-rise, 0.0)
    steepest = max(steepest, math.degrees(math.atan2(abs(rise), length)))
    if length / duration > MOVING_SPEED:
        moving_time += duration
        paces.append(duration / 60 / (length / 1000))

print("distance_km", distance / 1000)
print("ascent_m", ascent)
print("descent_m", descent)
print("steepest_deg", steepest)
print("moving_hours", moving_time / 3600)
print("median_pace", median(paces))
print("farthest_m", max(haversine(track[0], p) for p in track))
print("area_hectares", enclosed_area(track) / 10_000)
