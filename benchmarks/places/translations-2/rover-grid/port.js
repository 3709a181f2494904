class Rover {
  constructor() {
    this.x = 0;
    this.y = 0;
    this.heading = 0;
    this.visited = new Set(["0,0"]);
  }

  forward() {
    if (this.heading === 0) this.y += 1;
    else if (this.heading === 1) this.x += 1;
    else if (this.heading === 2) this.y -= 1;
    else this.x -= 1;
    this.visited.add(`${this.x},${this.y}`);
  }

  run(commands) {
    for (const command of commands) {
      if (command === "R") {
        this.heading = (this.heading + 1) % 4;
      } else if (command === "L") {
        this.heading = (this.heading - 1) % 4;
      } else {
        this.forward();
      }
    }
  }
}

const rover = new Rover();
["FFRFFF", "LFFLF", "FLFFFF", "LFFRF"].forEach((commands, i) => {
  rover.run(commands);
  console.log(`leg ${i + 1}: x ${rover.x} y ${rover.y}`);
});
console.log("cells visited:", rover.visited.size);
console.log("distance home:", Math.abs(rover.x) + Math.abs(rover.y));
