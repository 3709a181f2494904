// Distance, climb, pace and enclosed area of a recorded circular hike.
import { readFileSync } from 'node:fs';

const EARTH_RADIUS = 6_371_008.8;
const MOVING_SPEED = 0.3; // m/s

const toRadians = (degrees) => (degrees * Math.PI) / 180;
const toDegrees = (radians) => (radians * 180) / Math.PI;
const sumBy = (items, pick) => items.reduce((total, item, i) => total + pick(item, i), 0);
const meanBy = (items, pick) => sumBy(items, pick) / items.length;

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const mid = Math.floor(sorted.length / 2);
  return sorted.length % 2 ? sorted[mid] : (sorted[mid - 1] + sorted[mid]) / 2;
}

function haversine(a, b) {
  const dLat = toRadians(b.lat - a.lat);
  const dLon = toRadians(b.lon - a.lon);
  const h =
    Math.sin(dLat / 2) ** 2 +
    Math.cos(toRadians(a.lat)) * Math.cos(toRadians(b.lat)) * Math.sin(dLon / 2) ** 2;
  return 2 * EARTH_RADIUS * Math.asin(Math.sqrt(h));
}

function enclosedArea(points) {
  const lat0 = meanBy(points, (p) => p.lat);
  const lon0 = meanBy(points, (p) => p.lon);
  const ring = points.map(({ lat, lon }) => ({
    x: EARTH_RADIUS * toRadians(lon - lon0) * Math.cos(toRadians(lat0)),
    y: EARTH_RADIUS * toRadians(lat - lat0),
  }));
  const twice = sumBy(ring, (p, i) => {
    const q = ring[(i + 1) % ring.length];
    return p.x * q.y - q.x * p.y;
  });
  return Math.abs(twice) / 2;
}

const track = readFileSync(new URL('track.csv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => {
    const [seconds, lat, lon, elevation] = line.split(',').map(Number);
    return { seconds, lat, lon, elevation };
  });

const heights = track.map((_, i) =>
  meanBy(track.slice(Math.max(0, i - 2), i + 3), (p) => p.elevation),
);
const legs = track.slice(1).map((to, i) => ({
  start: track[i].seconds - track[0].seconds,
  duration: to.seconds - track[i].seconds,
  metres: haversine(track[i], to),
  rise: heights[i + 1] - heights[i],
}));

const report = {};
let distance = 0;
let nextKm = 1;
for (const { start, duration, metres } of legs) {
  if (distance + metres >= nextKm * 1000) {
    const share = (nextKm * 1000 - distance) / metres;
    report[`km${nextKm++}_minutes`] = (start + share * duration) / 60;
  }
  distance += metres;
}

const moving = legs.filter((leg) => leg.metres / leg.duration > MOVING_SPEED);
Object.assign(report, {
  distance_km: distance / 1000,
  ascent_m: sumBy(legs, (leg) => Math.max(leg.rise, 0)),
  descent_m: sumBy(legs, (leg) => Math.max(-leg.rise, 0)),
  steepest_deg: toDegrees(Math.max(...legs.map((leg) => Math.atan2(Math.abs(leg.rise), leg.metres)))),
  moving_hours: sumBy(moving, (leg) => leg.duration) / 3600,
  median_pace: median(moving.map((leg) => leg.duration / 60 / (leg.metres / 1000))),
  farthest_m: Math.max(...track.map((p) => haversine(track[0], p))),
  area_hectares: enclosedArea(track) / 10_000,
});

for (const [label, value] of Object.entries(report)) console.log(label, value);
