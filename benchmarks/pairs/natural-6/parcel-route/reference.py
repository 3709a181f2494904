"""Plan van rounds by nearest neighbour under a weight limit, then cost the fuel."""

import csv
import math
from itertools import pairwise
from pathlib import Path

EARTH_KM = 6371.0088
ROAD_FACTOR = 1.28
CAPACITY_KG = 650.0
EMPTY_L_PER_KM = 0.085
FULL_L_PER_KM = 0.121


def road_km(a, b):
    lat_a, lat_b = math.radians(a["lat"]), math.radians(b["lat"])
    d_lon = math.radians(b["lon"] - a["lon"])
    h = math.sin((lat_b - lat_a) / 2) ** 2
    h += math.cos(lat_a) * math.cos(lat_b) * math.sin(d_lon / 2) ** 2
    return ROAD_FACTOR * 2 * EARTH_KM * math.asin(math.sqrt(h))


def plan_round(depot, waiting):
    route, load = [depot], 0.0
    while fitting := [s for s in waiting if load + s["kg"] <= CAPACITY_KG]:
        stop = min(fitting, key=lambda s: road_km(route[-1], s))
        waiting.remove(stop)
        route.append(stop)
        load += stop["kg"]
    return [*route, depot], load


def fuel_litres(route, load):
    litres = 0.0
    for a, b in pairwise(route):
        rate = EMPTY_L_PER_KM + (FULL_L_PER_KM - EMPTY_L_PER_KM) * load / CAPACITY_KG
        litres += rate * road_km(a, b)
        load -= b["kg"]
    return litres


with Path(__file__).with_name("stops.csv").open() as handle:
    depot, *waiting = [{k: float(v) for k, v in row.items()} for row in csv.DictReader(handle)]

van = 0
total_km = total_litres = 0.0
while waiting:
    van += 1
    route, load = plan_round(depot, waiting)
    km = sum(road_km(a, b) for a, b in pairwise(route))
    litres = fuel_litres(route, load)
    total_km += km
    total_litres += litres
    print(f"van{van}_stops", len(route) - 2)
    print(f"van{van}_kg", load)
    print(f"van{van}_km", km)
    print(f"van{van}_litres", litres)
print("total_km", total_km)
print("co2_kg", 2.68 * total_litres)
