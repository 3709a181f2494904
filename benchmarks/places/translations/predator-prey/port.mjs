const BIRTH = 0.9;
const PREDATION = 0.045;
const GROWTH = 0.012;
const DEATH = 0.55;
const DT = 0.05;

function step(state) {
  const next = { ...state };
  next.prey += DT * state.prey * (BIRTH - PREDATION * state.predators);
  next.predators += DT * state.predators * (GROWTH * next.prey - DEATH);
  return next;
}

let state = { prey: 60, predators: 11 };
let peak = state.prey;
for (let year = 1; year <= 6; year++) {
  for (let i = 0; i < 20; i++) {
    state = step(state);
    peak = Math.max(peak, state.prey);
  }
  const { prey, predators } = state;
  console.log(`year ${year} prey ${prey.toFixed(3)} predators ${predators.toFixed(3)}`);
}
console.log(`peak prey ${peak.toFixed(3)}`);
