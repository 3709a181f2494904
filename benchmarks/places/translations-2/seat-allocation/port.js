const VOTES = {
  north: [{ oak: 4800, elm: 3100, ash: 1250 }, 5],
  south: [{ oak: 6000, elm: 4000, ash: 2000 }, 4],
  coast: [{ oak: 1900, elm: 5200, ash: 2750 }, 6],
};

function allocate(votes, seats) {
  const parties = Object.keys(votes);
  const won = Object.fromEntries(parties.map((party) => [party, 0]));
  const quotient = (party) => votes[party] / (won[party] + 1);
  for (let seat = 0; seat < seats; seat++) {
    const leader = parties.reduce((a, b) => (quotient(a) > quotient(b) ? a : b));
    won[leader] += 1;
  }
  return won;
}

const national = {};
for (const [district, [votes, seats]] of Object.entries(VOTES)) {
  const won = Object.entries(allocate(votes, seats));
  console.log(`${district}:`, won.map(([party, n]) => `${party} ${n}`).join(" "));
  for (const [party, n] of won) {
    national[party] = (national[party] ?? 0) + n;
  }
}
for (const [party, n] of Object.entries(national)) {
  console.log(`total ${party}: ${n}`);
}
