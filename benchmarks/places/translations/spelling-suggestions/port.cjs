'use strict';

const WORDS = ['there', 'these', 'form', 'from', 'house', 'horse', 'receive'];

function distance(a, b) {
  const d = Array.from({ length: a.length + 1 }, () => new Array(b.length + 1).fill(0));
  for (let i = 0; i <= a.length; i++) d[i][0] = i;
  for (let j = 0; j <= b.length; j++) d[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const cost = a[i - 1] === b[j - 1] ? 0 : 1;
      d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost);
      if (i > 1 && j > 2 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
      }
    }
  }
  return d[a.length][b.length];
}

for (const typo of ['recieve', 'hous', 'htese', 'frmo', 'ohrse']) {
  const scores = WORDS.map((word) => distance(typo, word));
  const best = Math.min(...scores);
  console.log(`typo ${typo} suggestion ${WORDS[scores.indexOf(best)]} edits ${best}`);
}
