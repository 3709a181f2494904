const OFFSETS = { east: 540, mid: 60, west: -480, isle: -600 };
const FLIGHTS = [
  ["A1", "mid", "east", "13:20", 690],
  ["B2", "east", "isle", "06:15", 430],
  ["C3", "west", "mid", "16:45", 620],
  ["D4", "east", "west", "00:30", 585],
  ["E5", "mid", "west", "09:05", 665],
];
const DAY = 24 * 60;

function toMinutes(clock) {
  const [hours, minutes] = clock.split(":").map(Number);
  return hours * 60 + minutes;
}

function arrival(origin, target, departs, duration) {
  const local = toMinutes(departs) + duration + OFFSETS[target] - OFFSETS[origin];
  return [Math.floor(local / DAY), local % DAY];
}

let curfew = 0;
for (const [code, origin, target, departs, duration] of FLIGHTS) {
  const [day, minute] = arrival(origin, target, departs, duration);
  if (minute < 6 * 60 || minute >= 23 * 60) curfew += 1;
  console.log(`${code}: day ${day} hour ${Math.floor(minute / 60)}`);
}
console.log("curfew arrivals:", curfew);
console.log("block minutes:", FLIGHTS.reduce((acc, f) => acc + f[4], 0));
