const RADIUS_NM = 3440.065;
const WAYPOINTS = [[50.1, -5.5], [43.4, -9.3], [32.6, -16.9], [16.9, -25.0], [13.1, -59.6]];
const KNOTS = 6.5;

const toRadians = (degrees) => (degrees * Math.PI) / 180;

function legLength(start, end) {
  const [lat1, lon1] = start.map(toRadians);
  const [lat2, lon2] = end.map(toRadians);
  const across = Math.cos(lat1) * Math.cos(lat1) * Math.sin((lon2 - lon1) / 2) ** 2;
  const h = Math.sin((lat2 - lat1) / 2) ** 2 + across;
  return 2 * RADIUS_NM * Math.asin(Math.sqrt(h));
}

const legs = WAYPOINTS.slice(1).map((end, i) => legLength(WAYPOINTS[i], end));
legs.forEach((miles, i) => console.log(`leg ${i + 1}: ${miles.toFixed(1)} nm`));
const total = legs.reduce((a, b) => a + b, 0);
const direct = legLength(WAYPOINTS[0], WAYPOINTS.at(-1));
console.log(`total: ${total.toFixed(1)} nm`);
console.log(`detour: ${(total / direct).toFixed(3)}`);
console.log("days at sea:", Math.ceil(total / KNOTS / 24));
