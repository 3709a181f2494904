from datetime import UTC, datetime

from suncalc import get_position, get_times

PLACES = {"kyiv": (50.5, 30.5), "perth": (-31.95, 115.86), "quito": (-0.18, -78.47)}
for name, (latitude, longitude) in PLACES.items():
    moment = datetime(2024, 3, 5, 9, 20, tzinfo=UTC)
    position = get_position(moment, longitude, latitude)
    print(name, "azimuth", float(position["azimuth"]))
    print(name, "altitude", float(position["altitude"]))
    times = get_times(moment, longitude, latitude)
    for event in ("sunrise", "dusk"):
        print(name, event, times[event].hour * 60 + times[event].minute)
