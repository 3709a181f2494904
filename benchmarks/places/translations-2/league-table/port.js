const MATCHES = [
  ["reds", "blues", 3, 0], ["greens", "golds", 1, 1], ["reds", "greens", 0, 1],
  ["blues", "golds", 2, 1], ["golds", "reds", 0, 2], ["blues", "greens", 1, 0],
];
const PRIZES = [500, 300, 150, 50];

function standings(matches) {
  const table = {};
  for (const [home, away, hg, ag] of matches) {
    for (const [team, scored, conceded] of [[home, hg, ag], [away, ag, hg]]) {
      const row = (table[team] ??= { points: 0, diff: 0 });
      row.diff += scored - conceded;
      if (scored > conceded) row.points += 3;
      else if (scored === conceded) row.points += 1;
    }
  }
  return Object.entries(table).sort(([, a], [, b]) => b.points - a.points || a.diff - b.diff);
}

const prize = Object.fromEntries(
  standings(MATCHES).map(([team, row], i) => [team, PRIZES[i] + 10 * row.points]),
);
for (const team of Object.keys(prize).sort()) {
  console.log(`${team} prize: ${prize[team]}`);
}
console.log("goals:", MATCHES.reduce((acc, [, , hg, ag]) => acc + hg + ag, 0));
