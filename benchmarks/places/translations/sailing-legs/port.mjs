const RADIUS = 3440.065;
const PORTS = [
  { name: 'Falmouth', lat: 50.15, lon: -5.07 },
  { name: 'Coruna', lat: 43.37, lon: -8.4 },
  { name: 'Lisbon', lat: 38.7, lon: -9.16 },
  { name: 'Funchal', lat: 32.64, lon: -16.91 },
  { name: 'Palmas', lat: 28.13, lon: -15.42 },
];
const WIND_FROM = 20;

const { sin, cos, asin, atan2, sqrt, PI } = Math;
const radians = (angle) => (angle * PI) / 180;
const degrees = (angle) => (angle * 180) / PI;

function leg(origin, target) {
  const lat1 = radians(origin.lat);
  const lat2 = radians(target.lat);
  const delta = radians(target.lon) - radians(origin.lon);
  const h = sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin(delta / 2) ** 2;
  const east = sin(delta) * cos(lat2);
  const north = cos(lat1) * sin(lat2) - sin(lat1) * cos(lat2) * cos(delta);
  const bearing = (degrees(atan2(north, east)) + 360) % 360;
  return { miles: 2 * RADIUS * asin(sqrt(h)), bearing };
}

let total = 0;
for (let i = 1; i < PORTS.length; i++) {
  const { miles, bearing } = leg(PORTS[i - 1], PORTS[i]);
  const speed = 5.5 - 1.5 * cos(radians(bearing - WIND_FROM));
  total += miles / speed;
  console.log(`to ${PORTS[i].name} miles ${miles.toFixed(1)} knots ${speed.toFixed(2)}`);
}
console.log(`hours ${total.toFixed(2)}`);
