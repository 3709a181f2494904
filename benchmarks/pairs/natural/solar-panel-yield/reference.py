"""Monthly output and lifetime value of a south-facing rooftop solar array."""

import math

LATITUDE = math.radians(47.3)
TILT = math.radians(32)
PEAK_KW = 6.4
LOSSES = 0.14
DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
SUNSHINE = [0.28, 0.37, 0.45, 0.52, 0.54, 0.59, 0.64, 0.62, 0.54, 0.41, 0.29, 0.24]
AIR_TEMP = [1.2, 2.6, 6.8, 10.9, 15.1, 18.7, 20.6, 20.1, 15.8, 11.0, 5.4, 2.0]


def power_kw(day, hour, month):
    declination = math.radians(23.45) * math.sin(2 * math.pi * (284 + day) / 365)
    hour_angle = math.radians(15 * (hour - 12))
    seasonal = math.sin(declination)
    daily = math.cos(declination) * math.cos(hour_angle)
    cos_zenith = math.sin(LATITUDE) * seasonal + math.cos(LATITUDE) * daily
    if cos_zenith <= 0.02:
        return 0.0
    zenith = math.degrees(math.acos(cos_zenith))
    air_mass = 1 / (cos_zenith + 0.50572 * (96.07995 - zenith) ** -1.6364)
    beam = 1353 * 0.7 ** (air_mass**0.678)
    facing = math.sin(LATITUDE - TILT) * seasonal + math.cos(LATITUDE - TILT) * daily
    diffuse = 0.12 * beam * (1 + math.cos(TILT)) / 2
    irradiance = SUNSHINE[month] * beam * max(facing, 0.0) + diffuse
    cell_temp = AIR_TEMP[month] + irradiance * 25 / 800
    return PEAK_KW * irradiance / 1000 * (1 - 0.0038 * (cell_temp - 25)) * (1 - LOSSES)


monthly = []
first = 1
for month, length in enumerate(DAYS):
    days = range(first, first + length)
    monthly.append(sum(power_kw(day, hour + 0.5, month) for day in days for hour in range(24)))
    first += length
    print(f"kwh_month{month + 1}", monthly[-1])

annual = sum(monthly)
print("kwh_year", annual)
print("capacity_factor", annual / (PEAK_KW * 8760))

cost = 9800.0
discounted_kwh = sum(annual * 0.995 ** (year - 1) / 1.04**year for year in range(1, 26))
print("cost_per_kwh", cost / discounted_kwh)
print("net_present_value", 0.17 * discounted_kwh - cost)
