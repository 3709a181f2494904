const SECTIONS = ["approach", "throat", "bay", "main", "loop", "yard"];
const ROUTES = { express: ["approach", "main"], local: ["throat", "bay"],
  goods: ["throat", "loop", "yard"], shunt: ["yard"] };
const EVENTS = [["set", "express"], ["set", "local"], ["set", "goods"], ["clear", "local"],
  ["set", "goods"], ["set", "shunt"], ["clear", "express"]];

function maskOf(route) {
  return ROUTES[route].reduce((mask, s) => mask | (1 << SECTIONS.indexOf(s)), 0);
}

let locked = 0;
let refused = 0;
EVENTS.forEach(([action, route], i) => {
  const mask = maskOf(route);
  let outcome;
  if (action === "clear") {
    locked &= ~mask;
    outcome = "released";
  } else if (locked & mask === 0) {
    locked |= mask;
    outcome = "green";
  } else {
    refused++;
    outcome = "held";
  }
  console.log(`step ${i + 1}:`, route, outcome, locked.toString(2).padStart(6, "0"));
});
console.log("refusal rate:", refused / EVENTS.length);
