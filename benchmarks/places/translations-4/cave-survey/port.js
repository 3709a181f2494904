const SHOTS = [["squeeze", 12.4, 38, -12], ["gallery", 27.9, 95, -4],
  ["pitch", 18.2, 140, -71], ["sump", 21.6, 203, -8]];
const DECLINATION = 1.6;
const RAD = Math.PI / 180;

function offset(tape, compass, clino) {
  const azimuth = (compass + DECLINATION) * RAD;
  const dip = clino * RAD;
  const plan = tape * Math.cos(dip);
  return [plan * Math.sin(azimuth), plan * Math.cos(azimuth), tape * Math.sin(dip)];
}

function bearing(east, north) {
  return (Math.atan2(north, east) / RAD + 360) % 360;
}

let east = 0, north = 0, up = 0;
for (const [station, tape, compass, clino] of SHOTS) {
  const [de, dn, du] = offset(tape, compass, clino);
  east += de;
  north += dn;
  up += du;
  console.log(`${station} depth:`, -up);
}
console.log("dig distance:", Math.hypot(east, north));
console.log("dig bearing:", bearing(east, north));
