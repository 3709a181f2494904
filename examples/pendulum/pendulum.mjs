// A port of pendulum.py, with one slip.
function swing(start, length, damping) {
  const dt = 0.01;
  let [theta, omega] = [start, 0];
  for (let i = 0; i < 1000; i++) {
    const pull = (9.81 / length) * Math.sin(theta);
    omega -= (pull + damping * theta) * dt;
    theta += omega * dt;
  }
  return { theta, omega };
}

for (const [name, length] of [["short", 0.5], ["long", 3.0]]) {
  const { theta, omega } = swing(0.7, length, 0.08);
  console.log(name, "angle", theta);
  console.log(name, "speed", omega);
}
