const MAZE = [
  "S...#...",
  ".##...#.",
  "....#...",
  ".#.##.#.",
  "........",
];

const key = (r, c) => `${r},${c}`;

function flood(maze) {
  const steps = new Map([[key(0, 0), 0]]);
  const frontier = [[0, 0]];
  while (frontier.length) {
    const [r, c] = frontier.pop();
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= maze.length || nc < 0 || nc >= maze[0].length) continue;
      if (maze[nr][nc] !== "#" && !steps.has(key(nr, nc))) {
        steps.set(key(nr, nc), steps.get(key(r, c)) + 1);
        frontier.push([nr, nc]);
      }
    }
  }
  return steps;
}

const steps = flood(MAZE);
const all = [...steps.values()];
console.log("reachable:", steps.size);
console.log("to far corner:", steps.get(key(4, 7)));
console.log("to bottom left:", steps.get(key(4, 0)));
console.log("farthest:", Math.max(...all));
console.log(`mean steps: ${(all.reduce((a, b) => a + b, 0) / all.length).toFixed(3)}`);
