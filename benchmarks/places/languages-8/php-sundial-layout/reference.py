"""Lay out a sundial on a wall that does not face due south."""
import math

LATITUDE = math.radians(48.21)
WALL = math.radians(17.5)
LONGITUDE, MERIDIAN, PIN = 16.37, 15.0, 240.0


def sun(day):
    g = 2 * math.pi * (day - 1) / 365
    dec = (0.006918 - 0.399912 * math.cos(g) + 0.070257 * math.sin(g)
           - 0.006758 * math.cos(2 * g) + 0.000907 * math.sin(2 * g))
    eot = 229.18 * (0.000075 + 0.001868 * math.cos(g) - 0.032077 * math.sin(g)
                    - 0.014615 * math.cos(2 * g) - 0.040849 * math.sin(2 * g))
    return dec, eot


def style():
    height = math.asin(math.cos(LATITUDE) * math.cos(WALL))
    substyle = math.atan(math.sin(WALL) / math.tan(LATITUDE))
    return math.degrees(height), math.degrees(substyle), PIN / math.sin(height)


def hour_line(hour):
    h = math.radians(15 * (hour - 12))
    across = math.cos(LATITUDE) * math.sin(h)
    down = math.cos(WALL) * math.cos(h) + math.sin(WALL) * math.sin(LATITUDE) * math.sin(h)
    return math.degrees(math.atan2(across, down))


def shadow(day, clock):
    dec, eot = sun(day)
    solar = clock + (eot + 4 * (LONGITUDE - MERIDIAN)) / 60
    h = math.radians(15 * (solar - 12))
    west = math.cos(dec) * math.sin(h)
    south = math.sin(LATITUDE) * math.cos(dec) * math.cos(h) - math.cos(LATITUDE) * math.sin(dec)
    up = math.sin(LATITUDE) * math.sin(dec) + math.cos(LATITUDE) * math.cos(dec) * math.cos(h)
    out = south * math.cos(WALL) + west * math.sin(WALL)
    if up <= 0 or out <= 0.1:
        return None
    return PIN * (west * math.cos(WALL) - south * math.sin(WALL)) / out, PIN * up / out


def main():
    for label, value in zip(("style height", "substyle angle", "style length"), style()):
        print(f"{label} {value:.10f}")
    for hour in range(8, 18, 2):
        print(f"hour line {hour} {hour_line(hour):.10f}")
    for day in (35, 126, 207, 307):
        x, y = shadow(day, 14.5)
        lit = sum(1 for q in range(96) if shadow(day, q / 4))
        print(f"day {day} tip {x:.9f} {y:.9f} lit quarters {lit}")
    loop = [shadow(day, 12) for day in range(1, 365, 7)]
    length = sum(math.dist(loop[i - 1], loop[i]) for i in range(len(loop)))
    print(f"analemma length {length:.8f}")


main()
