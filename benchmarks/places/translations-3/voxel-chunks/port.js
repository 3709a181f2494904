const CHUNK = 16;
const BLOCKS = [
  [3, 7], [18, 2], [-4, 9], [-17, 30], [15, 15], [33, -1], [40, -12],
  [-1, -1], [5, 20], [-20, 28], [8, 1], [21, 14], [-9, 3], [47, -16],
];

function chunkOf(x, z) {
  return [(x / CHUNK) | 0, (z / CHUNK) | 0];
}

function loadedArea(chunks) {
  const xs = chunks.map(([cx]) => cx);
  const zs = chunks.map(([, cz]) => cz);
  return (Math.max(...xs) - Math.min(...xs) + 1) * (Math.max(...zs) - Math.min(...zs) + 1);
}

const chunks = BLOCKS.map(([x, z]) => chunkOf(x, z));
const counts = new Map();
for (const chunk of chunks) {
  const key = chunk.join(",");
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
console.log("blocks:", BLOCKS.length);
console.log("chunks used:", counts.size);
console.log("fullest chunk:", Math.max(...counts.values()));
console.log("origin chunk:", counts.get("0,0") ?? 0);
console.log("loaded area:", loadedArea(chunks));
