const GAMES = {
  ada: [10, 7, 2, 9, 0, 10, 0, 8, 8, 1, 0, 6, 10, 10, 10, 8, 1],
  ben: [3, 4, 5, 5, 5, 2, 10, 6, 4, 7, 1, 2, 2, 9, 1, 10, 4, 3],
  cy: [1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6],
};

function* frames(rolls) {
  let position = 0;
  for (let frame = 0; frame < 10; frame++) {
    const [first, second, third] = rolls.slice(position, position + 3);
    if (first === 10) {
      yield { points: 10 + second + third, mark: true };
    } else if (first + second === 10) {
      yield { points: 10 + second, mark: true };
    } else {
      yield { points: first + second, mark: false };
    }
    position += first === 10 ? 1 : 2;
  }
}

let team = 0;
for (const [player, rolls] of Object.entries(GAMES)) {
  const card = [...frames(rolls)];
  const total = card.reduce((sum, { points }) => sum + points, 0);
  const marks = card.filter(({ mark }) => mark).length;
  team += total;
  console.log(`${player} score ${total} marks ${marks}`);
}
console.log(`team ${team}`);
