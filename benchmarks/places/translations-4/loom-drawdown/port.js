const THREADING = [0, 1, 2, 3, 0, 1, 2, 3, 2, 1, 0, 3, 2, 1];
const TIE_UP = [[0, 1], [1, 2], [2, 3], [3, 0]];
const TREADLING = [0, 1, 2, 3, 2, 1, 0];

function drawdown() {
  const cloth = Array(TREADLING.length).fill(Array(THREADING.length).fill(0));
  TREADLING.forEach((treadle, pick) => {
    THREADING.forEach((shaft, end) => {
      if (TIE_UP[treadle].includes(shaft)) cloth[pick][end] = 1;
    });
  });
  return cloth;
}

function longestFloat(line) {
  let best = 1;
  let run = 1;
  for (let i = 1; i < line.length; i++) {
    run = line[i] === line[i - 1] ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return best;
}

const cloth = drawdown();
cloth.forEach((row, i) => console.log(`pick ${i + 1}:`, row.map((c) => (c ? "#" : ".")).join("")));
const columns = THREADING.map((_, end) => cloth.map((row) => row[end]));
console.log("weft float:", Math.max(...cloth.map(longestFloat)));
console.log("warp float:", Math.max(...columns.map(longestFloat)));
const raised = cloth.flat().reduce((a, b) => a + b, 0);
console.log("warp face:", raised / (THREADING.length * TREADLING.length));
