import astronomy
from astronomy import Body


def show(label, result, *fields):
    for field in fields:
        print(label, field, repr(getattr(result, field)))


observer = astronomy.Observer(51.4779, -0.0015, 46.0)
for name, days in {"past": -4321.25, "recent": 8864.75}.items():  # days since J2000
    time = astronomy.Time(days)
    print(name, "tt", repr(time.tt))
    print(name, "sidereal", repr(astronomy.SiderealTime(time)))
    show(f"{name} moon", astronomy.GeoMoon(time), "x", "y", "z")
    show(f"{name} jupiter", astronomy.HelioVector(Body.Jupiter, time), "x", "y", "z")
    show(f"{name} sun", astronomy.SunPosition(time), "elon", "elat")
    mars = astronomy.Equator(Body.Mars, time, observer, True, True)
    show(f"{name} mars", mars, "ra", "dec", "dist")
    sky = astronomy.Horizon(time, observer, mars.ra, mars.dec, astronomy.Refraction.Normal)
    show(f"{name} mars", sky, "azimuth", "altitude")
    show(f"{name} venus", astronomy.Illumination(Body.Venus, time), "mag", "phase_angle")
    print(name, "moon phase", repr(astronomy.MoonPhase(time)))
