const GRID = [
  "S...#....A",
  ".##.#.##..",
  "....B..#..",
  ".#.###....",
  ".#...C.##.",
  "...#.....D",
];
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function explore() {
  const dist = GRID.map((row) => new Array(row.length).fill(-1));
  dist[0][0] = 0;
  const queue = [[0, 0]];
  while (queue.length > 0) {
    const [r, c] = queue.pop();
    for (const [dr, dc] of STEPS) {
      const nr = r + dr, nc = c + dc;
      if (nr >= 0 && nr < GRID.length && nc >= 0 && nc < GRID[0].length) {
        if (GRID[nr][nc] !== "#" && dist[nr][nc] < 0) {
          dist[nr][nc] = dist[r][c] + 1;
          queue.push([nr, nc]);
        }
      }
    }
  }
  return dist;
}

const dist = explore();
dist.forEach((row, r) => {
  console.log(`row ${r}: ` + row.join(" "));
});
console.log(`farthest ${Math.max(...dist.map((row) => Math.max(...row)))}`);
