const ITEMS = [42, 63, 17, 55, 28, 9, 71, 34, 12, 48, 23, 6];

const sum = (xs) => xs.reduce((a, b) => a + b, 0);

function firstFit(items, capacity) {
  const bins = [];
  for (const item of items) {
    let placed = false;
    bins.forEach((contents) => {
      if (sum(contents) + item <= capacity) {
        contents.push(item);
        placed = true;
        return;
      }
    });
    if (!placed) bins.push([item]);
  }
  return bins;
}

function report(label, bins, capacity) {
  const loads = bins.map(sum);
  const slack = capacity * bins.length - sum(loads);
  console.log(`${label}: bins ${bins.length} slack ${slack} lightest ${Math.min(...loads)}`);
}

console.log("total weight:", sum(ITEMS));
report("as listed", firstFit(ITEMS, 100), 100);
report("decreasing", firstFit([...ITEMS].sort((a, b) => b - a), 100), 100);
