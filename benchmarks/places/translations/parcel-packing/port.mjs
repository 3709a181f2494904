const LOADS = {
  monday: [9, 8, 7],
  tuesday: [6, 7, 4, 5, 3],
  wednesday: [7, 6, 8, 2, 2, 3, 1],
  thursday: [5, 5, 6, 6, 3, 4, 1],
};
const CAPACITY = 10;

const sum = (values) => values.reduce((a, b) => a + b, 0);

function firstFit(parcels) {
  const vans = [];
  for (const size of parcels.toSorted((a, b) => b - a)) {
    let placed = false;
    vans.forEach((van) => {
      if (sum(van) + size > CAPACITY) return false;
      van.push(size);
      placed = true;
      return true;
    });
    if (!placed) vans.push([size]);
  }
  return vans;
}

for (const [day, parcels] of Object.entries(LOADS)) {
  const vans = firstFit(parcels);
  const spare = sum(vans.map((van) => CAPACITY - sum(van)));
  console.log(`${day} vans ${vans.length} spare ${spare}`);
}
