const GRAVITY = 9.81;

function fly(speed, angle, height = 0, drag = 0, dt = 0.02) {
  const radians = (angle * Math.PI) / 180;
  let vx = speed * Math.cos(radians);
  let vy = speed * Math.sin(radians);
  let x = 0;
  let y = height;
  let apex = height;
  while (y >= 0) {
    const v = Math.hypot(vx, vy);
    vx -= drag * v * vx * dt;
    vy -= (GRAVITY + drag * v * vy) * dt;
    x += vx * dt;
    y += vy * dt;
    apex = Math.max(apex, y);
  }
  return [x, apex];
}

const shots = {
  vacuum: fly(30, 40),
  "from wall": fly(30, 40, 12),
  "in air": fly(30, 40, 0.01),
  "wall and air": fly(30, 40, 12, 0.01),
};
for (const [name, [reach, apex]] of Object.entries(shots)) {
  console.log(`${name}: range ${reach.toFixed(2)} apex ${apex.toFixed(2)}`);
}
