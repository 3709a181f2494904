const ROWS = 5;
const COLS = 6;
const MINES = [[0, 1], [1, 4], [3, 0], [3, 1], [4, 5]];

const isMine = (r, c) => MINES.some(([row, col]) => row === r && col === c);

function* neighbours(row, col) {
  for (let r = Math.max(row - 1, 0); r < Math.min(row + 2, ROWS); r++) {
    for (let c = Math.max(col - 1, 0); c < Math.min(col + 2, COLS); c++) {
      if (r !== row || c !== col) yield [r, c];
    }
  }
}

function buildHints() {
  const hints = new Array(ROWS).fill(new Array(COLS).fill(0));
  for (const [row, col] of MINES) {
    for (const [r, c] of neighbours(row, col)) {
      hints[r][c] += 1;
    }
  }
  return hints;
}

const hints = buildHints();
hints.forEach((row, r) => {
  const cells = row.map((n, c) => (isMine(r, c) ? '*' : n));
  console.log(`row ${r} ${cells.join(' ')}`);
});
console.log(`highest ${Math.max(...hints.flat())}`);
