function rolls(seed, count) {
  const values = [];
  for (let i = 0; i < count; i++) {
    seed = (seed * 16807) % 2147483647;
    values.push((Math.floor(seed / 1000) % 6) + 1);
  }
  return values;
}

function score(hand) {
  const counts = new Array(7).fill(0);
  for (const face of hand) {
    counts[face] += 1;
  }
  const total = hand.reduce((a, b) => a + b, 0);
  let points = total;
  const most = Math.max(...counts);
  if (most >= 3) {
    points += 10 * most;
  }
  if (20 <= total <= 24) {
    points += 15;
  }
  return points;
}

function main() {
  const dice = rolls(20417, 60);
  const totals = [0, 0, 0];
  for (let turn = 0; turn < 12; turn++) {
    const hand = dice.slice(turn * 5, turn * 5 + 5);
    const points = score(hand);
    totals[turn % 3] += points;
    console.log(`turn ${turn + 1} dice ${hand.join(" ")} points ${points}`);
  }
  totals.forEach((total, player) => {
    console.log(`player ${player + 1} total ${total}`);
  });
}

main();
