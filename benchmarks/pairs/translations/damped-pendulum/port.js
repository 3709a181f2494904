const GRAVITY = 9.81;
const LENGTH = 1.4;
const DAMPING = 0.12;
const DT = 0.02;

function slope(angle, speed) {
  return [speed, -GRAVITY / LENGTH * Math.sin(angle) - DAMPING * speed];
}

function step(angle, speed) {
  const [a1, s1] = slope(angle, speed);
  const [a2, s2] = slope(angle + DT / 2 * a1, speed + DT / 2 * s1);
  const [a3, s3] = slope(angle + DT / 2 * a2, speed + DT / 2 * s2);
  const [a4, s4] = slope(angle + DT * a2, speed + DT * s3);
  angle += DT / 6 * (a1 + 2 * a2 + 2 * a3 + a4);
  speed += DT / 6 * (s1 + 2 * s2 + 2 * s3 + s4);
  return [angle, speed];
}

function energy(angle, speed) {
  return 0.5 * (LENGTH * speed) ** 2 + GRAVITY * LENGTH * (1 - Math.cos(angle));
}

let angle = 1.1, speed = 0.0;
for (let n = 1; n <= 400; n++) {
  [angle, speed] = step(angle, speed);
  if (n % 50 === 0) {
    console.log(`step ${n} angle ${angle} speed ${speed} energy ${energy(angle, speed)}`);
  }
}
