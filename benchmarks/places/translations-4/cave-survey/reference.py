import math

SHOTS = [("squeeze", 12.4, 38, -12), ("gallery", 27.9, 95, -4),
         ("pitch", 18.2, 140, -71), ("sump", 21.6, 203, -8)]
DECLINATION = 1.6


def offset(tape, compass, clino):
    azimuth = math.radians(compass + DECLINATION)
    dip = math.radians(clino)
    plan = tape * math.cos(dip)
    return plan * math.sin(azimuth), plan * math.cos(azimuth), tape * math.sin(dip)


def bearing(east, north):
    return (math.degrees(math.atan2(east, north)) + 360) % 360


east = north = up = 0.0
for station, tape, compass, clino in SHOTS:
    de, dn, du = offset(tape, compass, clino)
    east += de
    north += dn
    up += du
    print(f"{station} depth:", -up)
print("dig distance:", math.hypot(east, north))
print("dig bearing:", bearing(east, north))
