"""Decode honeybee waggle runs into forage sites."""
import math

# minutes after midnight, then (angle from vertical, seconds) for each run
DANCES = {
    "clover": (565, [(32, 1.42), (41, 1.55), (27, 1.31), (38, 1.61), (35, 1.48)]),
    "lime": (700, [(352, 2.9), (8, 3.2), (357, 2.7), (14, 3.05), (349, 3.3), (3, 2.85)]),
    "bramble": (835, [(201, 0.62), (224, 0.71), (188, 0.55), (215, 0.8)]),
    "heather": (990, [(118, 4.4), (124, 4.9), (113, 4.1), (121, 4.65), (127, 5.2)]),
}
LATITUDE, DECLINATION = math.radians(50.9), math.radians(19.4)


def sun_azimuth(minutes):
    hour_angle = math.radians(15 * (minutes / 60 - 12))
    south = math.cos(hour_angle) * math.sin(LATITUDE) - math.tan(DECLINATION) * math.cos(LATITUDE)
    return 180.0 + math.degrees(math.atan2(math.sin(hour_angle), south))


def mean_direction(runs):
    east = sum(t * math.sin(math.radians(a)) for a, t in runs)
    north = sum(t * math.cos(math.radians(a)) for a, t in runs)
    length = math.hypot(east, north) / sum(t for _, t in runs)
    return math.degrees(math.atan2(east, north)), math.sqrt(-2.0 * math.log(length))


def distance(runs):
    kept = sorted(t for _, t in runs)[1:-1]
    seconds = sum(kept) / len(kept)
    if seconds < 1.6:
        return (seconds - 0.17) * 690.0
    return 986.7 + (seconds - 1.6) * 1120.0


def main():
    sites = []
    for name, (minutes, runs) in DANCES.items():
        angle, scatter = mean_direction(runs)
        bearing = (sun_azimuth(minutes) + angle) % 360.0
        metres = distance(runs)
        sites.append((metres * math.sin(math.radians(bearing)), metres * math.cos(math.radians(bearing))))
        print(f"{name} bearing {bearing:.9f}")
        print(f"{name} metres {metres:.8f}")
        print(f"{name} patch_width {2 * metres * math.tan(scatter):.8f}")
    gaps = [math.dist(a, b) for i, a in enumerate(sites) for b in sites[i + 1:]]
    print(f"closest_sites {min(gaps):.8f}")
    print(f"mean_gap {sum(gaps) / len(gaps):.8f}")


main()
