from pygeodesy.ellipsoidalVincenty import LatLon as Ell
from pygeodesy.sphericalTrigonometry import LatLon as Sph

R = 6371000.0
ROUTES = [(52.205, 0.119, 48.857, 2.351), (-33.87, 151.21, 35.68, 139.69), (40.64, -73.78, -22.81, -43.25)]
for i, (a, b, c, d) in enumerate(ROUTES):
    def show(label, value):
        print(f"route{i}.{label} {float(value)!r}")
    p, q = Sph(a, b), Sph(c, d)
    show("distance", p.distanceTo(q, R))
    show("bearing", p.initialBearingTo(q))
    for name, r in [("midpoint", p.midpointTo(q)), ("intermediate", p.intermediateTo(q, 0.3)),
                    ("destination", p.destination(750000, 63.5, R))]:
        show(name + ".lat", r.lat)
        show(name + ".lon", r.lon)
    show("rhumbDistance", p.rhumbDistanceTo(q, R))
    show("crossTrack", Sph(10.5, 20.25).crossTrackDistanceTo(p, q, R))
    p, q = Ell(a, b), Ell(c, d)
    show("vincenty.bearing", p.initialBearingTo(q))
    r = p.destination(750000, 63.5)
    show("vincenty.destination.lat", r.lat)
    show("vincenty.destination.lon", r.lon)
