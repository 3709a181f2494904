const BALLOTS = [
  { count: 7, ranking: ['ash', 'birch', 'cedar', 'elm'] },
  { count: 5, ranking: ['birch', 'cedar', 'ash', 'elm'] },
  { count: 4, ranking: ['cedar', 'birch', 'elm', 'ash'] },
  { count: 2, ranking: ['elm', 'ash', 'cedar', 'birch'] },
  { count: 1, ranking: ['elm', 'cedar', 'birch', 'ash'] },
];

function tally(running) {
  const votes = new Map(running.map((name) => [name, 0]));
  for (const { count, ranking } of BALLOTS) {
    const choice = ranking.find((name) => votes.has(name));
    votes.set(choice, votes.get(choice) + count);
  }
  return votes;
}

let running = ['ash', 'birch', 'cedar', 'elm'];
for (let round = 1; running.length > 1; round++) {
  const votes = tally(running);
  const loser = running.reduce((a, b) => (votes.get(a) < votes.get(b) ? a : b));
  console.log(`round ${round} drops ${loser} with ${votes.get(loser)}`);
  running = running.filter((name) => name !== loser);
}
console.log(`winner ${running[0]}`);
console.log(`voters ${BALLOTS.reduce((sum, { count }) => sum + count, 0)}`);
