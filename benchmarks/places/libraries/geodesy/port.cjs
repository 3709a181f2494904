const { LatLonEllipsoidal: Ell, LatLonSpherical: Sph } = require("geodesy");

const R = 6371000.0;
const ROUTES = [[52.205, 0.119, 48.857, 2.351], [-33.87, 151.21, 35.68, 139.69], [40.64, -73.78, -22.81, -43.25]];
ROUTES.forEach(([a, b, c, d], i) => {
  const show = (label, value) => console.log(`route${i}.${label} ${value}`);
  let p = new Sph(a, b), q = new Sph(c, d);
  show("distance", p.distanceTo(q, R));
  show("bearing", p.bearingTo(q));
  for (const [name, r] of [["midpoint", p.midpointTo(q)], ["intermediate", p.intermediatePointTo(q, 0.3)],
                           ["destination", p.destinationPoint(750000, 63.5, R)]]) {
    show(name + ".lat", r.lat);
    show(name + ".lon", r.lon);
  }
  show("rhumbDistance", p.rhumbDistanceTo(q, R));
  show("crossTrack", new Sph(10.5, 20.25).crossTrackDistanceTo(p, q, R));
  p = new Ell(a, b), q = new Ell(c, d);
  show("vincenty.bearing", p.initialBearingTo(q));
  const r = p.destinationPoint(750000, 63.5);
  show("vincenty.destination.lat", r.lat);
  show("vincenty.destination.lon", r.lon);
});
