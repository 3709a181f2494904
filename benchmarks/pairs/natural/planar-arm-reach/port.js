// Joint angles, holding torque and move times for a three-link arm in a vertical plane.
'use strict';

const { PI, abs, acos, atan2, cos, sin, sqrt } = Math;
const DEG = PI / 180;

const LINKS = [
  { joint: 'shoulder', length: 0.42, mass: 3.1 },
  { joint: 'elbow', length: 0.36, mass: 2.2 },
  { joint: 'wrist', length: 0.11, mass: 0.7 },
];
const PAYLOAD = 1.5;
const GRAVITY = 9.81;
const MAX_SPEED = 90 * DEG;
const MAX_ACCEL = 220 * DEG;
const POSES = [
  { x: 0.62, y: 0.1, pitch: -60 * DEG },
  { x: 0.35, y: 0.55, pitch: 20 * DEG },
  { x: -0.28, y: 0.58, pitch: 150 * DEG },
  { x: -0.5, y: 0.3, pitch: -160 * DEG },
];

const mod = (a, n) => ((a % n) + n) % n;
const wrap = (angle) => mod(angle + PI, 2 * PI) - PI;

function solve({ x, y, pitch }) {
  const [upper, fore, hand] = LINKS.map((link) => link.length);
  const wx = x - hand * cos(pitch);
  const wy = y - hand * sin(pitch);
  const elbow = -acos((wx ** 2 + wy ** 2 - upper ** 2 - fore ** 2) / (2 * upper * fore));
  const shoulder = atan2(wy, wx) - atan2(fore * sin(elbow), upper + fore * cos(elbow));
  return [shoulder, elbow, wrap(pitch - shoulder - elbow)];
}

function shoulderTorque(joints) {
  let heading = 0;
  let reach = 0;
  let moment = 0;
  LINKS.forEach(({ length, mass }, i) => {
    heading += joints[i];
    const span = length * cos(heading);
    moment += mass * (reach + span / 2);
    reach += span;
  });
  return GRAVITY * (moment + PAYLOAD * reach);
}

const moveTime = (travel) =>
  travel < MAX_SPEED ** 2 / MAX_ACCEL
    ? 2 * sqrt(travel / MAX_ACCEL)
    : travel / MAX_SPEED + MAX_SPEED / MAX_ACCEL;

let current = [PI / 2, -PI / 2, 0];
let cycle = 0;
for (const [index, pose] of POSES.entries()) {
  const label = `pose${index + 1}`;
  const joints = solve(pose);
  const seconds = Math.max(...joints.map((angle, i) => moveTime(abs(angle - current[i]))));
  LINKS.forEach(({ joint }, i) => console.log(`${label}_${joint}_deg ${joints[i] / DEG}`));
  console.log(`${label}_torque ${shoulderTorque(joints)}`);
  console.log(`${label}_seconds ${seconds}`);
  cycle += seconds;
  current = joints;
}
console.log(`cycle_seconds ${cycle}`);
