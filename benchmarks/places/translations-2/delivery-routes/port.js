const ROADS = [
  ["depot", "mill", 4], ["depot", "farm", 12], ["mill", "quay", 3],
  ["quay", "farm", 2], ["farm", "school", 6], ["mill", "market", 15],
  ["school", "market", 1], ["market", "tower", 7], ["quay", "tower", 21],
];

function buildGraph(roads) {
  const graph = new Map();
  for (const [a, b, km] of roads) {
    if (!graph.has(a)) graph.set(a, []);
    if (!graph.has(b)) graph.set(b, []);
    graph.get(a).push([b, km]);
    graph.get(b).push([a, km]);
  }
  return graph;
}

function shortestPaths(graph, source) {
  const dist = new Map();
  const queue = [[0, source]];
  while (queue.length > 0) {
    queue.sort();
    const [d, node] = queue.shift();
    if (dist.has(node)) continue;
    dist.set(node, d);
    for (const [other, km] of graph.get(node)) {
      if (!dist.has(other)) queue.push([d + km, other]);
    }
  }
  return dist;
}

const dist = shortestPaths(buildGraph(ROADS), "depot");
for (const place of [...dist.keys()].sort()) {
  console.log(`${place}: ${dist.get(place)} km`);
}
console.log("round trips:", 2 * [...dist.values()].reduce((a, b) => a + b, 0));
