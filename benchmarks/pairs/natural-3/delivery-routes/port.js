"use strict";

const EARTH_KM = 6371.0088;
const DETOUR = 1.32;
const STOP_MINUTES = 4.5;

const stops = [
  { lat: 52.3791, lon: 4.9003, parcels: 0 },
  { lat: 52.3584, lon: 4.8811, parcels: 6 },
  { lat: 52.3402, lon: 4.8732, parcels: 3 },
  { lat: 52.3667, lon: 4.9452, parcels: 8 },
  { lat: 52.4009, lon: 4.9321, parcels: 2 },
  { lat: 52.3125, lon: 4.9471, parcels: 11 },
  { lat: 52.3874, lon: 4.8379, parcels: 4 },
  { lat: 52.3546, lon: 4.9968, parcels: 5 },
  { lat: 52.3033, lon: 4.8581, parcels: 7 },
];

const { sin, cos } = Math;
const toRadians = (degrees) => (degrees * Math.PI) / 180;
const sumBy = (items, pick) => items.reduce((total, item) => total + pick(item), 0);

function roadKm(from, to) {
  const dLat = toRadians(to.lat - from.lat);
  const dLon = toRadians(to.lon - from.lon);
  const h =
    sin(dLat / 2) ** 2 + cos(toRadians(from.lat)) * cos(toRadians(to.lat)) * sin(dLon / 2) ** 2;
  return DETOUR * 2 * EARTH_KM * Math.asin(Math.sqrt(h));
}

function bearing(from, to) {
  const lat1 = toRadians(from.lat);
  const lat2 = toRadians(to.lat);
  const dLon = toRadians(to.lon - from.lon);
  const east = sin(dLon) * cos(lat2);
  const north = cos(lat1) * sin(lat2) - sin(lat1) * cos(lat2) * cos(dLon);
  const degrees = (Math.atan2(east, north) * 180) / Math.PI;
  return (degrees + 360) % 360;
}

function planRoute([depot, ...customers]) {
  const route = [depot];
  const pending = new Set(customers);
  while (pending.size > 0) {
    const here = route.at(-1);
    const next = [...pending].reduce((a, b) => (roadKm(here, b) < roadKm(here, a) ? b : a));
    pending.delete(next);
    route.push(next);
  }
  return [...route, depot];
}

const route = planRoute(stops);
const legs = route.slice(1).map((to, i) => ({
  km: roadKm(route[i], to),
  bearing: bearing(route[i], to),
}));

const speed = (km) => 18 + 24 * (1 - Math.exp(-km / 6));
const totalKm = sumBy(legs, (leg) => leg.km);
const minutes = sumBy(legs, ({ km }) => (60 * km) / speed(km)) + STOP_MINUTES * (stops.length - 1);
const cost = 0.41 * totalKm + (27.5 * minutes) / 60;
const parcels = sumBy(stops, (stop) => stop.parcels);

legs.forEach((leg, i) => {
  console.log(`leg_${i}_km ${leg.km}`);
  console.log(`leg_${i}_bearing ${leg.bearing}`);
});
console.log(`total_km ${totalKm}`);
console.log(`total_minutes ${minutes}`);
console.log(`cost_per_parcel ${cost / parcels}`);
console.log(`centre_lat ${sumBy(stops, (stop) => stop.lat * stop.parcels) / parcels}`);
console.log(`centre_lon ${sumBy(stops, (stop) => stop.lon * stop.parcels) / parcels}`);
