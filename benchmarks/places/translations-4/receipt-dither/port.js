const WIDTH = 22, HEIGHT = 7;
const KERNEL = [[1, 0, 7], [-1, 1, 3], [0, 1, 5], [1, 1, 1]];

const shade = (x, y) => Math.min(255, 2 * (x - 9) ** 2 + 19 * (y - 3) ** 2);

function dither() {
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT);
  for (let i = 0; i < pixels.length; i++) pixels[i] = shade(i % WIDTH, Math.floor(i / WIDTH));
  const rows = [];
  let residual = 0;
  for (let y = 0; y < HEIGHT; y++) {
    let row = "";
    for (let x = 0; x < WIDTH; x++) {
      const old = pixels[y * WIDTH + x];
      const level = old >= 128 ? 255 : 0;
      row += level ? "." : "#";
      residual += Math.abs(old - level);
      for (const [dx, dy, weight] of KERNEL) {
        if (x + dx >= 0 && x + dx < WIDTH && y + dy < HEIGHT) {
          pixels[(y + dy) * WIDTH + x + dx] += ((old - level) * weight) / 16;
        }
      }
    }
    rows.push(row);
  }
  return [rows, residual];
}

const [rows, residual] = dither();
rows.forEach((row, y) => console.log(`row ${y}:`, row));
console.log("burnt dots:", [...rows.join("")].filter((c) => c === "#").length);
console.log("mean residual:", residual / (WIDTH * HEIGHT));
