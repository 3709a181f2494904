const LANES = [["port", 24.0, 2.4], ["centre", 30.0, 4.3], ["starboard", 24.0, 3.0]];
const QUEUE = [["van", 5.9, 2.6], ["car", 4.3, 1.5], ["tanker", 11.7, 3.6], ["estate", 4.8, 1.6],
  ["tractor", 5.2, 2.9], ["camper", 7.1, 2.8], ["coach", 12.2, 3.5], ["mini", 3.7, 1.4]];
const GAP = 0.45;

function load(queue) {
  const deck = LANES.map(([name, free, height]) => ({ name, free, height, cars: [] }));
  const waiting = [];
  for (const [vehicle, length, height] of queue) {
    let placed = false;
    deck.forEach((lane) => {
      if (height <= lane.height && length + GAP <= lane.free) {
        lane.free -= length + GAP;
        lane.cars.push(vehicle);
        placed = true;
        return;
      }
    });
    if (!placed) waiting.push(vehicle);
  }
  return [deck, waiting];
}

const [deck, waiting] = load(QUEUE);
for (const lane of deck) {
  console.log(`${lane.name} load:`, lane.cars.join(" "));
  console.log(`${lane.name} free:`, lane.free);
}
console.log("left ashore:", waiting.join(" "));
