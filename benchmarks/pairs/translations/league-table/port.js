const RESULTS = [
  ["Ashby", "Brook", 2, 0],
  ["Colne", "Derry", 1, 1],
  ["Ashby", "Colne", 0, 1],
  ["Brook", "Derry", 3, 2],
  ["Derry", "Ashby", 0, 4],
  ["Brook", "Colne", 1, 2],
  ["Brook", "Ashby", 2, 1],
  ["Derry", "Colne", 2, 0],
  ["Colne", "Ashby", 3, 1],
  ["Derry", "Brook", 1, 1],
  ["Ashby", "Derry", 2, 1],
  ["Colne", "Brook", 0, 0],
];

function record(table, team, scored, conceded) {
  if (!table.has(team)) table.set(team, { points: 0, diff: 0, goals: 0 });
  const row = table.get(team);
  row.goals += scored;
  row.diff += scored - conceded;
  if (scored > conceded) {
    row.points += 3;
  } else if (scored === conceded) {
    row.points += 1;
  }
}

const rankKey = (row) => [row.points, row.diff, row.goals];

const table = new Map();
for (const [home, away, homeGoals, awayGoals] of RESULTS) {
  record(table, home, homeGoals, awayGoals);
  record(table, away, awayGoals, homeGoals);
}

const order = [...table.keys()].sort((a, b) => {
  const ka = rankKey(table.get(a));
  const kb = rankKey(table.get(b));
  return ka < kb ? 1 : ka > kb ? -1 : 0;
});
order.forEach((team, i) => {
  const row = table.get(team);
  console.log(`${i + 1}. ${team} points ${row.points} diff ${row.diff}`);
});
