const turf = require("@turf/turf");

function show(label, value) {
  if (value.geometry) value = value.geometry.coordinates;
  if (Array.isArray(value)) value.forEach((item, i) => show(`${label}.${i}`, item));
  else console.log(`${label} ${value}`);
}

const trips = [[[-75.343, 39.984], [-71.06, 42.36], [-73.9, 44.7]], [[151.21, -33.87], [144.96, -37.81], [138.6, -31.2]],
  [[10.75, 59.91], [2.35, 48.86], [16.37, 48.21]]];
trips.forEach(([p, q, r], n) => {
  const a = turf.point(p), b = turf.point(q), c = turf.point(r);
  const line = turf.lineString([p, q, r]), poly = turf.polygon([[p, q, r, p]]);
  for (const [name, value] of [
    ["distance", turf.distance(a, b)], ["bearing", turf.bearing(a, b)],
    ["rhumb_distance", turf.rhumbDistance(a, b)], ["miles", turf.distance(b, c, { units: "miles" })],
    ["final_bearing", turf.bearing(b, c, { final: true })], ["length", turf.length(line)],
    ["rhumb_destination", turf.rhumbDestination(a, 250, 37 + 100 * n)],
    ["bbox", turf.bbox(poly)], ["square", turf.square(turf.bbox(poly))], ["center", turf.center(poly)],
    ["inside", Number(turf.booleanPointInPolygon(turf.center(poly), poly))],
    ["on_line", [b, c].map((x) => Number(turf.booleanPointOnLine(x, turf.lineString([p, q]))))],
    ["nearest", turf.nearestPoint(a, turf.featureCollection([b, c]))],
    ["tangents", turf.polygonTangents(turf.point([p[0] + 25, p[1] + 3]), poly).features],
  ]) show(`trip${n}.${name}`, value);
});
