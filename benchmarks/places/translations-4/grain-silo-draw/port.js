const DELIVERIES = [[14, 120, 11.8], [3, 85, 13.1], [22, 140, 12.4], [7, 60, 10.9], [9, 95, 13.6]];
const ORDERS = [["Ashby mill", 150], ["Corve bakery", 70], ["Teme maltings", 165]];

function fill(deliveries) {
  const silos = {};
  for (const [number, tonnes, protein] of deliveries) {
    silos[number] = { tonnes, protein };
  }
  return silos;
}

function draw(silos, wanted) {
  let left = wanted;
  let weighted = 0;
  const used = [];
  for (const [number, silo] of Object.entries(silos)) {
    const take = Math.min(left, silo.tonnes);
    if (take > 0) {
      silo.tonnes -= take;
      left -= take;
      weighted += take * silo.protein;
      used.push(`${number}x${take}`);
    }
  }
  return [used, weighted / wanted];
}

const silos = fill(DELIVERIES);
for (const [buyer, tonnes] of ORDERS) {
  const [used, protein] = draw(silos, tonnes);
  console.log(`${buyer} silos:`, used.join(" "));
  console.log(`${buyer} protein:`, protein);
}
console.log("tonnes left:", Object.values(silos).reduce((n, s) => n + s.tonnes, 0));
