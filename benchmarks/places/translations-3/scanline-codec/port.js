const SCANLINES = [
  "WWWWWWBBBWWWWWWWWBBW",
  "BBBBBBBBBBWWWWWWWWWW",
  "WBWBWWWWBBBBBBBBBBBB",
];

function encode(line) {
  const runs = [];
  let current = line[0];
  let length = 1;
  for (const pixel of line.slice(1)) {
    if (pixel === current) {
      length += 1;
    } else {
      runs.push([current, length]);
      current = pixel;
      length = 1;
    }
  }
  return runs;
}

let packed = 0;
SCANLINES.forEach((line, n) => {
  const runs = encode(line);
  packed += runs.map(([pixel, length]) => `${length}${pixel}`).join("").length;
  const black = runs.filter(([pixel]) => pixel === "B").reduce((acc, [, length]) => acc + length, 0);
  console.log(`line ${n}: runs ${runs.length} longest ${Math.max(...runs.map((r) => r[1]))} black ${black}`);
});
const raw = SCANLINES.reduce((acc, line) => acc + line.length, 0);
console.log("raw size:", raw);
console.log(`ratio: ${(packed / raw).toFixed(3)}`);
