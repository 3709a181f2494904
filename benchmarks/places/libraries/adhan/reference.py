from datetime import datetime

from adhanpy.calculation.CalculationMethod import CalculationMethod
from adhanpy.PrayerTimes import PrayerTimes

PLACES = {"raleigh": (35.775, -78.6336, 7, 12), "jakarta": (-6.2088, 106.8456, 1, 26)}
for name, (latitude, longitude, month, day) in PLACES.items():
    method = CalculationMethod.MUSLIM_WORLD_LEAGUE
    times = PrayerTimes((latitude, longitude), datetime(2021, month, day), method)
    for prayer in ("fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha"):
        time = getattr(times, prayer)
        print(name, prayer, time.hour * 60 + time.minute)
