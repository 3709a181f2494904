const fs = require("fs");

const SOURCE = 10, SIDE = 4, MEAN = 0.45, STD = 0.225;

const grey = fs.readFileSync("data.csv", "utf8").trim().split("\n").slice(1).map((line) => {
  const [b, g, r] = line.split(",").map(Number);
  return 0.299 * r + 0.587 * g + 0.114 * b;
});

function locate(i) {
  const at = Math.max(0, (i + 0.5) * SOURCE / SIDE - 0.5);
  const low = Math.floor(at);
  return [low, Math.min(low + 1, SOURCE - 1), at - low];
}
const lerp = (a, b, t) => a + (b - a) * t;

let total = 0;
for (let y = 0; y < SIDE; y++) {
  const [y0, y1, ty] = locate(y);
  const row = Array.from({ length: SIDE }, (_, x) => {
    const [x0, x1, tx] = locate(x);
    const along = (line) => lerp(grey[line * SOURCE + x0], grey[line * SOURCE + x1], tx);
    return (lerp(along(y0), along(y1), ty) / 255 - MEAN) / STD;
  });
  for (const v of row) total += v;
  console.log(row.map((v) => v.toFixed(6).padStart(10)).join(" "));
}
console.log(`mean ${(total / SIDE ** 2).toFixed(6)}`);
