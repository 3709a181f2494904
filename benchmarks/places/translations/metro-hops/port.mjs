const LINES = [
  ['docks', 'market', 'central', 'museum', 'zoo'],
  ['airport', 'mill', 'central', 'college'],
  ['market', 'mill', 'stadium'],
];

const graph = {};
for (const line of LINES) {
  for (let i = 0; i + 1 < line.length; i++) {
    const [a, b] = [line[i], line[i + 1]];
    (graph[a] ??= []).push(b);
    (graph[b] ??= []).push(a);
  }
}

function hopsFrom(start) {
  const hops = { [start]: 0 };
  const queue = [start];
  while (queue.length > 0) {
    const station = queue.shift();
    for (const neighbour of graph[station]) {
      if (!hops[neighbour]) {
        hops[neighbour] = hops[station] + 1;
        queue.push(neighbour);
      }
    }
  }
  return hops;
}

for (const start of ['docks', 'central', 'zoo', 'stadium']) {
  const counts = Object.values(hopsFrom(start));
  const total = counts.reduce((a, b) => a + b, 0);
  console.log(`${start} farthest ${Math.max(...counts)} total ${total}`);
}
