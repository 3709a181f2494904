const PROGRAMME = [["ramp", 600, 110], ["ramp", 1222, 145], ["hold", 0.35, 0],
  ["cool", 1.2, 0], ["hold", 0.6, 0], ["cool", 7.5, 0]];
const ROOM = 18.5;
const LOSS = 0.0031;

function fire(programme) {
  let temp = ROOM, hours = 0, energy = 0;
  for (const [i, [kind, value, rate]] of programme.entries()) {
    switch (kind) {
      case "ramp": {
        const span = (value - temp) / rate;
        energy += 0.012 * (value - temp) + LOSS * span * ((value + temp) / 2 - ROOM);
        temp = value;
        hours += span;
        break;
      }
      case "hold":
        energy += LOSS * value * (temp - ROOM);
        hours += value;
      case "cool":
        temp = ROOM + (temp - ROOM) * Math.exp(-value / 5.4);
        hours += value;
        break;
    }
    console.log(`step ${i + 1} ends:`, hours);
  }
  return [temp, energy];
}

const [temp, energy] = fire(PROGRAMME);
console.log("opening temperature:", temp);
console.log("kilowatt hours:", energy);
