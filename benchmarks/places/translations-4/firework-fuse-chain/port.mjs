const FUSES = {
  desk: ["comets", "mines"],
  comets: ["willows", "strobes"],
  mines: ["candles"],
  candles: ["willows"],
  willows: ["finale"],
  strobes: [],
  finale: [],
};
const RELAY_DELAY = 1.37;
const RELIABILITY = 0.987;

function relays(start) {
  const hops = new Map([[start, 0]]);
  const queue = [start];
  while (queue.length > 0) {
    const rack = queue.pop();
    for (const target of FUSES[rack]) {
      if (!hops.has(target)) {
        hops.set(target, hops.get(rack) + 1);
        queue.push(target);
      }
    }
  }
  return hops;
}

const hops = relays("desk");
for (const rack of Object.keys(FUSES).sort()) {
  if (rack !== "desk") console.log(`${rack} fires at:`, hops.get(rack) * RELAY_DELAY);
}
console.log("finale odds:", RELIABILITY ** hops.get("finale"));
