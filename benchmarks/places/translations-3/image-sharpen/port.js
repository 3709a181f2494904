const IMAGE = [
  [12, 18, 25, 30, 28, 22],
  [15, 90, 120, 125, 60, 20],
  [20, 110, 210, 200, 95, 26],
  [24, 100, 190, 170, 80, 30],
  [18, 40, 75, 70, 45, 21],
  [10, 16, 22, 26, 19, 14],
];
const KERNEL = [[0, -1, 0], [-1, 5, -1], [0, -1, 0]];

function sharpen(image) {
  const h = image.length;
  const w = image[0].length;
  const out = Array.from({ length: h - 2 }, () => new Array(w - 2).fill(0));
  for (let y = 0; y < h - 2; y++) {
    for (let x = 0; x < w - 2; x++) {
      for (let ky = 0; ky < 3; ky++) {
        for (let kx = 0; kx < 3; kx++) {
          out[y][x] += image[y + ky][x + kx] * KERNEL[ky][kx];
        }
      }
    }
  }
  return out.map((row) => Uint8Array.from(row));
}

const result = sharpen(IMAGE);
result.forEach((row, y) => console.log(`row ${y}:`, row.join(" ")));
const pixels = result.flatMap((row) => [...row]);
console.log(`mean level: ${(pixels.reduce((a, b) => a + b, 0) / pixels.length).toFixed(4)}`);
console.log("bright pixels:", pixels.filter((v) => v > 200).length);
