const DT = 0.02;
const COUPLING = 0.9;
const STIFFNESS = [9.3, 4.1];

function trace(steps) {
  let x = 0.6, y = -0.3, u = 0.0, v = 0.8;
  const points = [];
  for (let i = 0; i < steps; i++) {
    u = u + DT * (COUPLING * v - STIFFNESS[0] * Math.sin(x));
    v = v - DT * (COUPLING * u + STIFFNESS[1] * Math.sin(y));
    x += DT * u;
    y += DT * v;
    points.push([x, y]);
  }
  return points;
}

const points = trace(240);
const xs = points.map((p) => p[0]);
const ys = points.map((p) => p[1]);
let ink = 0;
for (let i = 1; i < points.length; i++) {
  ink += Math.hypot(xs[i] - xs[i - 1], ys[i] - ys[i - 1]);
}
console.log("points:", points.length);
console.log("ink length:", ink);
console.log("width:", Math.max(...xs) - Math.min(...xs));
console.log("height:", Math.max(...ys) - Math.min(...ys));
console.log("pen x:", xs.at(-1));
console.log("pen y:", ys.at(-1));
