const CANDIDATES = ["Ames", "Boyd", "Cruz", "Dunn"];
const BALLOTS = [
  [14210, ["Ames", "Cruz"]],
  [11875, ["Boyd", "Dunn", "Cruz"]],
  [9340, ["Cruz", "Boyd"]],
  [4120, ["Dunn", "Cruz", "Ames"]],
  [2655, ["Dunn"]],
  [1980, ["Ames", "Boyd"]],
];

function tally(running) {
  const counts = Object.fromEntries(running.map((name) => [name, 0]));
  for (const [weight, ranking] of BALLOTS) {
    for (const name of ranking) {
      if (name in counts) {
        counts[name] += weight;
      }
    }
  }
  return counts;
}

function main() {
  const running = [...CANDIDATES];
  let stage = 1;
  while (running.length > 1) {
    const counts = tally(running);
    let lowest = running[0];
    for (const name of running) {
      console.log(`round ${stage} ${name} ${counts[name]}`);
      if (counts[name] < counts[lowest]) {
        lowest = name;
      }
    }
    console.log(`eliminated ${lowest}`);
    running.splice(running.indexOf(lowest), 1);
    stage += 1;
  }
  console.log(`winner ${running[0]}`);
}

main();
