const GAMES = [
  ["Mara", "X 72 9/ X X 81 6/ 45 X 9/7"],
  ["Owen", "81 54 X 36 -9 X X 72 44 63"],
  ["Priya", "63 X 71 5/ 53 8/ X 9- 7/ XX8"],
];

function toRolls(card) {
  const rolls = [];
  for (const mark of card.replaceAll(" ", "")) {
    if (mark === "X") rolls.push(10);
    else if (mark === "/") rolls.push(10 - rolls.at(-1));
    else if (mark === "-") rolls.push(0);
    else rolls.push(Number(mark));
  }
  return rolls;
}

function runningTotals(rolls) {
  const totals = [];
  let total = 0;
  let at = 0;
  for (let frame = 0; frame < 10; frame++) {
    if (rolls[at] === 10) {
      total += 10 + rolls[at + 1] + rolls[at + 2];
      at += 1;
    } else if (rolls[at] + rolls[at + 1] === 10) {
      total += 10 + rolls[at + 1];
      at += 2;
    } else {
      total += rolls[at] + rolls[at + 1];
      at += 2;
    }
    totals.push(total);
  }
  return totals;
}

for (const [player, card] of GAMES) {
  console.log(`${player}: ${runningTotals(toRolls(card)).join(" ")}`);
}
