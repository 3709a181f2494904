const GROUPS = [[1, 2, 3], [2, 3, 4], [4, 5], [5, 6, 7], [1, 3], [6, 7, 8]];

function collectEdges(groups) {
  const edges = new Set();
  for (const group of groups) {
    const members = [...group].sort((a, b) => a - b);
    for (let i = 0; i < members.length; i++) {
      for (let j = i + 1; j < members.length; j++) {
        edges.add([members[i], members[j]]);
      }
    }
  }
  return edges;
}

function degrees(edges) {
  const degree = new Map();
  for (const [a, b] of edges) {
    degree.set(a, (degree.get(a) ?? 0) + 1);
    degree.set(b, (degree.get(b) ?? 0) + 1);
  }
  return degree;
}

const edges = collectEdges(GROUPS);
const degree = degrees(edges);
const n = degree.size;
console.log("members:", n);
console.log("links:", edges.size);
console.log("highest degree:", Math.max(...degree.values()));
console.log(`density: ${((2 * edges.size) / (n * (n - 1))).toFixed(4)}`);
