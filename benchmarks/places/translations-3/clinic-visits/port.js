const ages = [7, 18, 25, 40, 33, 65, 71, 52, 12, 84, 46, 29];
const minutes = [14, 22, 11, 19, 16, 31, 38, 24, 12, 42, 20, 15];
const fees = [0, 20, 35, 35, 50, 25, 10, 60, 0, 10, 45, 35];
const EDGES = [0, 18, 40, 65, 120];
const BANDS = ["child", "young", "middle", "senior"];

const total = (rows, key) => rows.reduce((acc, row) => acc + row[key], 0);

function cut(value, edges, labels) {
  return labels.find((_, i) => value >= edges[i] && value < edges[i + 1]);
}

const visits = ages.map((age, i) => ({
  age,
  minutes: minutes[i],
  fee: fees[i],
  band: cut(age, EDGES, BANDS),
}));

for (const band of BANDS) {
  const group = visits.filter((v) => v.band === band);
  if (group.length === 0) continue;
  const average = total(group, "minutes") / group.length;
  console.log(`${band}: patients ${group.length} minutes ${average.toFixed(2)} fees ${total(group, "fee")}`);
}
console.log("total minutes:", total(visits, "minutes"));
console.log(`fee per minute: ${(total(visits, "fee") / total(visits, "minutes")).toFixed(3)}`);
