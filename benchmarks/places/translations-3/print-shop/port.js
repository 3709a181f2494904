const JOBS = [
  { id: "flyers", minutes: 35, due: 60 },
  { id: "poster", minutes: 10, due: 120 },
  { id: "thesis", minutes: 50, due: 100 },
  { id: "cards", minutes: 15, due: 30 },
  { id: "menus", minutes: 25, due: 140 },
];

function evaluate(order) {
  let clock = 0;
  let flow = 0;
  let late = 0;
  for (const job of order) {
    clock += job.minutes;
    flow += clock;
    late += Math.max(0, clock - job.due);
  }
  return [flow / order.length, late];
}

const sortBy = (items, key) => items.sort((a, b) => key(a) - key(b));

const POLICIES = {
  shortest: (jobs) => sortBy(jobs, (j) => j.minutes),
  deadline: (jobs) => sortBy(jobs, (j) => j.due),
  arrival: (jobs) => jobs,
};
for (const [name, policy] of Object.entries(POLICIES)) {
  const [flow, late] = evaluate(policy(JOBS));
  console.log(`${name}: mean flow ${flow.toFixed(1)} tardiness ${late}`);
}
