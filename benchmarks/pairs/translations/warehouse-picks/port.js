const PRICES = { bolt: 135, hinge: 1290, clamp: 2475, valve: 8810, hose: 3120 };
const AISLE = { bolt: 0, hinge: 0, clamp: 1, valve: 2, hose: 3 };
const ORDERS = [
  ["bolt", 400], ["valve", 12], ["hose", 30], ["clamp", 55],
  ["hinge", 80], ["valve", 25], ["bolt", 750], ["hose", 18],
  ["clamp", 70], ["hinge", 45], ["valve", 9], ["bolt", 220],
];

function main() {
  const stock = { bolt: 1200, hinge: 150, clamp: 100, valve: 40, hose: 90 };
  const aisles = new Array(4).fill({ units: 0, value: 0 });
  let short = 0;
  for (const [item, wanted] of ORDERS) {
    const taken = Math.min(wanted, stock[item]);
    stock[item] -= taken;
    short += wanted - taken;
    const value = taken * PRICES[item];
    const record = aisles[AISLE[item]];
    record.units += taken;
    record.value += value;
    console.log(`pick ${item} taken ${taken} left ${stock[item]} value ${value}`);
  }
  aisles.forEach((record, i) => {
    console.log(`aisle ${i} units ${record.units} value ${record.value}`);
  });
  console.log(`short ${short}`);
}

main();
