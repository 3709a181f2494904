"""Air data for a jet's climb: standard atmosphere, Mach number and wind correction."""
import math

P0, T0, LAPSE = 101325.0, 288.15, 0.0065
GAS, GRAVITY = 287.053, 9.80665
TROPOPAUSE = 11000.0
KNOT, FOOT = 0.514444, 0.3048
# altitude (ft), calibrated speed (kt), ISA deviation, course, wind from, wind speed (kt)
POINTS = [
    (4000, 210.0, 8.0, 4.0, 290.0, 28.0),
    (15000, 290.0, 5.0, 48.0, 265.0, 41.0),
    (29000, 300.0, -3.0, 131.0, 250.0, 77.0),
    (39000, 255.0, -6.0, 352.0, 70.0, 95.0),
]


def atmosphere(height):
    temperature = T0 - LAPSE * min(height, TROPOPAUSE)
    pressure = P0 * (temperature / T0) ** (GRAVITY / (GAS * LAPSE))
    if height > TROPOPAUSE:
        pressure *= math.exp(-GRAVITY * (height - TROPOPAUSE) / (GAS * temperature))
    return temperature, pressure


def sound_speed(temperature):
    return math.sqrt(1.4 * GAS * temperature) / KNOT


def mach_number(calibrated, pressure):
    impact = P0 * ((1 + 0.2 * (calibrated / sound_speed(T0)) ** 2) ** 3.5 - 1)
    return math.sqrt(5 * ((impact / pressure + 1) ** (2 / 7) - 1))


def wind_triangle(true_speed, course, wind_from, wind):
    offset = math.radians(wind_from - course)
    crab = math.asin(wind * math.sin(offset) / true_speed)
    heading = (course + math.degrees(crab)) % 360
    return heading, true_speed * math.cos(crab) - wind * math.cos(offset)


def main():
    for feet, calibrated, deviation, course, wind_from, wind in POINTS:
        standard, pressure = atmosphere(feet * FOOT)
        outside = standard + deviation
        mach = mach_number(calibrated, pressure)
        true_speed = mach * sound_speed(outside)
        heading, ground_speed = wind_triangle(true_speed, course, wind_from, wind)
        level = feet // 100
        print(f"fl{level}_density {pressure / (GAS * outside):.10f}")
        print(f"fl{level}_mach {mach:.10f}")
        print(f"fl{level}_true_speed {true_speed:.8f}")
        print(f"fl{level}_total_temperature {outside * (1 + 0.2 * mach ** 2):.8f}")
        print(f"fl{level}_heading {heading:.9f}")
        print(f"fl{level}_ground_speed {ground_speed:.8f}")


main()
