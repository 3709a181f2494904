const MOVES = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };
const WALKS = { Odile: "NNEESWWNNEESSS", Bruno: "EEENNWWWN", Fig: "NESWNESWWS" };
const OAKS = [[1, 2], [3, 1], [-1, 0]];

function scent(x, y) {
  return OAKS.reduce((t, [a, b]) => t + 1 / (1.3 + (x - a) ** 2 + (y - b) ** 2), 0);
}

function forage(walk) {
  let x = 0;
  let y = 0;
  const squares = new Set();
  let strongest = 0;
  for (const step of walk) {
    const [dx, dy] = MOVES[step];
    x += dx;
    y += dy;
    squares.add([x, y]);
    strongest = Math.max(strongest, scent(x, y));
  }
  return [squares.size, strongest];
}

for (const [pig, walk] of Object.entries(WALKS)) {
  const [covered, strongest] = forage(walk);
  console.log(`${pig} squares:`, covered);
  console.log(`${pig} hectares:`, covered * 0.0225);
  console.log(`${pig} best scent:`, strongest);
}
