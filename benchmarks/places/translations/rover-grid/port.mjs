const WIDTH = 7;
const HEIGHT = 5;
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const ROCKS = new Set(['2,3', '5,1', '4,4']);

class Rover {
  x = 1;
  y = 1;
  heading = 0;
  bumps = 0;
  seen = new Set(['1,1']);

  turn(quarters) {
    this.heading = (this.heading + quarters) % 4;
  }

  forward() {
    const [dx, dy] = STEPS[this.heading];
    const nx = (this.x + dx) % WIDTH;
    const ny = (this.y + dy + HEIGHT) % HEIGHT;
    const cell = `${nx},${ny}`;
    if (ROCKS.has(cell)) {
      this.bumps++;
      return;
    }
    this.x = nx;
    this.y = ny;
    this.seen.add(cell);
  }
}

for (const route of ['FFRFFLF', 'RFFFFLFF', 'RRFFFLFF', 'LFFFFRFF', 'FFFRFFFF']) {
  const rover = new Rover();
  for (const command of route) {
    if (command === 'L') rover.turn(3);
    else if (command === 'R') rover.turn(1);
    else rover.forward();
  }
  console.log(`route ${route} bumps ${rover.bumps} cells ${rover.seen.size}`);
}
