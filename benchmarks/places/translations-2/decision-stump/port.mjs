const FEATURES = ["sky", "wind", "ground"];
const ROWS = [
  ["sun", "calm", "dry", "play"], ["sun", "gusty", "dry", "play"], ["rain", "calm", "wet", "stay"],
  ["cloud", "calm", "dry", "play"], ["rain", "gusty", "wet", "stay"], ["cloud", "gusty", "wet", "stay"],
  ["sun", "calm", "wet", "play"], ["rain", "calm", "dry", "play"], ["cloud", "gusty", "dry", "stay"],
];

function entropy(rows) {
  const counts = new Map();
  for (const row of rows) {
    counts.set(row.at(-1), (counts.get(row.at(-1)) ?? 0) + 1);
  }
  let total = 0;
  for (const c of counts.values()) {
    total -= (c / rows.length) * Math.log(c / rows.length, 2);
  }
  return total;
}

function gain(rows, column) {
  let remainder = 0;
  for (const value of [...new Set(rows.map((row) => row[column]))].sort()) {
    const subset = rows.filter((row) => row[column] === value);
    remainder += (subset.length / rows.length) * entropy(subset);
  }
  return entropy(rows) - remainder;
}

const gains = FEATURES.map((_, i) => gain(ROWS, i));
console.log("rows:", ROWS.length);
FEATURES.forEach((name, i) => console.log(`gain ${name}: ${gains[i].toFixed(4)}`));
console.log("best column:", gains.indexOf(Math.max(...gains)));
