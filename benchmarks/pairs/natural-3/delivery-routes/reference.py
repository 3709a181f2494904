"""Plan a van's round by nearest neighbour and estimate its time and cost."""

import numpy as np

EARTH_KM = 6371.0088
DETOUR = 1.32
STOP_MINUTES = 4.5

stops = np.array(
    [
        [52.3791, 4.9003],
        [52.3584, 4.8811],
        [52.3402, 4.8732],
        [52.3667, 4.9452],
        [52.4009, 4.9321],
        [52.3125, 4.9471],
        [52.3874, 4.8379],
        [52.3546, 4.9968],
        [52.3033, 4.8581],
    ]
)
parcels = np.array([0, 6, 3, 8, 2, 11, 4, 5, 7])

lat, lon = np.radians(stops).T
dlat = lat[None, :] - lat[:, None]
dlon = lon[None, :] - lon[:, None]
hav = np.sin(dlat / 2) ** 2 + np.outer(np.cos(lat), np.cos(lat)) * np.sin(dlon / 2) ** 2
road = DETOUR * 2 * EARTH_KM * np.arcsin(np.sqrt(hav))

route = [0]
while len(route) < len(stops):
    candidates = road[route[-1]].copy()
    candidates[route] = np.inf
    route.append(int(np.argmin(candidates)))
route.append(0)

start, end = np.array(route[:-1]), np.array(route[1:])
legs = road[start, end]
turn = dlon[start, end]
east = np.sin(turn) * np.cos(lat[end])
north = np.cos(lat[start]) * np.sin(lat[end]) - np.sin(lat[start]) * np.cos(lat[end]) * np.cos(turn)
bearings = np.degrees(np.arctan2(east, north)) % 360

speed = 18 + 24 * (1 - np.exp(-legs / 6))
minutes = np.sum(60 * legs / speed) + STOP_MINUTES * (len(stops) - 1)
cost = 0.41 * legs.sum() + 27.5 * minutes / 60
centre = np.average(stops, axis=0, weights=parcels)

for i, (km, bearing) in enumerate(zip(legs, bearings, strict=True)):
    print(f"leg_{i}_km", km)
    print(f"leg_{i}_bearing", bearing)
print("total_km", legs.sum())
print("total_minutes", minutes)
print("cost_per_parcel", cost / parcels.sum())
print("centre_lat", centre[0])
print("centre_lon", centre[1])
