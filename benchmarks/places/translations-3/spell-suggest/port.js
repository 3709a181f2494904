const WORDS = ["kitten", "sitting", "mitten", "written", "bitter", "fitting", "kitchen"];
const QUERIES = ["sittin", "kichen", "writen", "biter"];

function editDistance(a, b) {
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  const current = new Array(b.length + 1).fill(0);
  for (let i = 1; i <= a.length; i++) {
    current[0] = i;
    for (let j = 1; j <= b.length; j++) {
      const cost = a[i - 1] === b[j - 1] ? 0 : 1;
      current[j] = Math.min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost);
    }
    previous = current;
  }
  return previous[b.length];
}

let total = 0;
for (const query of QUERIES) {
  const scores = WORDS.map((word) => editDistance(query, word));
  const best = Math.min(...scores);
  total += scores.reduce((a, b) => a + b, 0);
  console.log(`${query}: ${WORDS[scores.indexOf(best)]} at distance ${best}`);
}
console.log(`mean distance: ${(total / (WORDS.length * QUERIES.length)).toFixed(3)}`);
