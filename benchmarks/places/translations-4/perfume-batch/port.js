const PRICES = { bergamot: 0.41, oakmoss: 1.73, vetiver: 0.88, iris: 6.15, clove: 0.27 };
const LIMITS = { oakmoss: 0.02, clove: 0.05 };
const FORMULAS = {
  chypre: { bergamot: 31, oakmoss: 4, vetiver: 12 },
  powder: { iris: 7, bergamot: 18, clove: 1 },
  root: { vetiver: 26, bergamot: 9 },
};
const REVIEW_FEE = 12.5;

const sum = (xs) => xs.reduce((a, b) => a + b, 0);

function overLimit(formula) {
  const grams = sum(Object.values(formula));
  return Object.keys(formula).filter((n) => formula[n] / grams > (LIMITS[n] ?? 1));
}

function quote(formula) {
  let cost = sum(Object.entries(formula).map(([n, g]) => PRICES[n] * g));
  let status = "release";
  const flagged = overLimit(formula);
  if (flagged) {
    cost += REVIEW_FEE;
    status = "hold";
  }
  return [cost / sum(Object.values(formula)), status];
}

for (const [name, formula] of Object.entries(FORMULAS)) {
  const [perGram, status] = quote(formula);
  console.log(`${name} per gram:`, perGram);
  console.log(`${name} status:`, status);
}
