const CALLS = [
  { port: "Sines", allowed: 36, events: [
    { kind: "pumping", hours: 31.4 },
    { kind: "shifting", hours: 7.3, weight: 0.5 },
    { kind: "hoses", hours: 4.2 }] },
  { port: "Fawley", allowed: 30, events: [
    { kind: "pumping", hours: 26.9 },
    { kind: "storm", hours: 11.6, weight: 0 },
    { kind: "sampling", hours: 1.7 }] },
];
const DAY_RATE = 28750;

function laytime(events) {
  return events.reduce((t, e) => t + e.hours * (e.weight || 1), 0);
}

function settle(used, allowed) {
  const days = (used - allowed) / 24;
  return days > 0 ? days * DAY_RATE : (days * DAY_RATE) / 2;
}

let balance = 0;
for (const call of CALLS) {
  const used = laytime(call.events);
  const due = settle(used, call.allowed);
  balance += due;
  console.log(`${call.port} hours:`, used);
  console.log(`${call.port} due:`, due);
}
console.log("balance:", balance);
