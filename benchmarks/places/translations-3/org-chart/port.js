const REPORTS = {
  chief: ["tech", "sales", "legal"],
  tech: ["platform", "apps"],
  sales: ["retail"],
  platform: ["ops", "data"],
  legal: [], apps: [], retail: [], ops: [], data: [],
};
const SALARY = {
  chief: 190, tech: 150, sales: 130, legal: 120, platform: 115,
  apps: 95, retail: 70, ops: 88, data: 99,
};
const MANAGER_BONUS = 0.15;

function teamCost(role) {
  const reports = REPORTS[role];
  if (!reports) {
    return SALARY[role];
  }
  return SALARY[role] * (1 + MANAGER_BONUS) + reports.reduce((acc, r) => acc + teamCost(r), 0);
}

function headcount(role) {
  return 1 + REPORTS[role].reduce((acc, r) => acc + headcount(r), 0);
}

for (const role of ["chief", "tech", "sales"]) {
  console.log(`${role}: people ${headcount(role)} cost ${teamCost(role).toFixed(2)}`);
}
console.log("base payroll:", Object.values(SALARY).reduce((a, b) => a + b, 0));
