const ROCKS = new Set(["2,3", "-1,4", "4,0", "0,-2", "-3,1"]);
const ROUTES = [
  "F3 L F2 L F5",
  "F2 R F4 L F3 L F1",
  "L F2 L F4 L F6",
  "F5 L F3 R F2 R F6 R F4",
];

function drive(route) {
  let x = 0;
  let y = 0;
  let dx = 0;
  let dy = 1;
  let bumps = 0;
  for (const command of route.split(" ")) {
    if (command === "L") {
      [dx, dy] = [-dy, dx];
    } else if (command === "R") {
      dx = dy;
      dy = -dx;
    } else {
      const steps = Number(command.slice(1));
      for (let i = 0; i < steps; i++) {
        if (ROCKS.has(`${x + dx},${y + dy}`)) {
          bumps += 1;
          break;
        }
        x += dx;
        y += dy;
      }
    }
  }
  return { x, y, bumps };
}

ROUTES.forEach((route, i) => {
  const { x, y, bumps } = drive(route);
  console.log(`route ${i + 1}: x ${x} y ${y} bumps ${bumps}`);
});
