const GRAVITY = 9.81;
const DRAG = 0.03;
const RESTITUTION = 0.72;
const GRIP = 0.88;
const DT = 0.01;

let [x, y] = [0, 1.8];
let [vx, vy] = [4.2, 2.5];
let time = 0;
let bounces = 0;
while (bounces < 5) {
  const speed = Math.hypot(vx, vy);
  vx -= DRAG * speed * vx * DT;
  vy -= (GRAVITY + DRAG * speed * vy) * DT;
  x += vx * DT;
  y += vy * DT;
  time += DT;
  if (y < 0) {
    y = 0;
    vy = -vy * RESTITUTION;
    bounces += 1;
    console.log(`bounce ${bounces} time ${time.toFixed(2)} distance ${x.toFixed(3)}`);
  }
}
console.log(`energy ${(0.5 * (vx * vx + vy * vy)).toFixed(4)}`);
