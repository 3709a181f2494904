const LEGS = [["Birch", 42, 1.0], ["Overflow", 37, 0.8], ["Summit", 29, 0.65],
  ["Cabin", 33, 1.05], ["Delta", 51, 0.95], ["Coast", 24, 0.9]];
const BASE_SPEED = 14.2;
const MAX_RUN = 5.5;

function race(legs) {
  let clock = 0, running = 0, fatigue = 0, rests = 0;
  const arrivals = [];
  for (const [name, km, snow] of legs) {
    const hours = km / (BASE_SPEED * snow * (1 - fatigue));
    clock += hours;
    running += hours;
    fatigue += 0.018 * hours;
    arrivals.push([name, clock]);
    if (running > MAX_RUN) {
      clock += 0.7 * running;
      fatigue *= 0.4;
      rests += 1;
    }
  }
  return { arrivals, rests, fatigue };
}

const { arrivals, rests, fatigue } = race(LEGS);
for (const [name, clock] of arrivals) {
  console.log(`${name} arrival:`, clock);
}
console.log("rests:", rests);
console.log("fatigue:", fatigue);
