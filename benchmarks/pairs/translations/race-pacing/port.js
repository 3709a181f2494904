// Predicted split times for a hilly trail race.

const BANDS = [[-4.0, 0.91], [-1.0, 0.96], [1.0, 1.0], [4.0, 1.12], [8.0, 1.31]];
const LEGS = [[2.3, 215.0], [3.1, 148.0], [4.6, 22.0], [2.8, -164.0], [3.7, 96.0], [4.4, -105.0]];
const FLAT_PACE = 4.87;

function gradeFactor(grade) {
  let factor = 1.58;
  BANDS.forEach(([limit, cost]) => {
    if (grade <= limit) {
      factor = cost;
      return;
    }
  });
  return factor;
}

let elapsed = 0.0;
let covered = 0.0;
LEGS.forEach(([km, climb], index) => {
  const grade = climb / (km * 10);
  const fatigue = 1 + 0.004 * covered;
  const minutes = km * FLAT_PACE * gradeFactor(grade) * fatigue;
  elapsed += minutes;
  covered += km;
  console.log(`leg ${index + 1} grade ${grade.toFixed(2)} minutes ${minutes.toFixed(2)}`);
});
console.log(`finish ${elapsed.toFixed(2)}`);
console.log(`mean pace ${(elapsed / covered).toFixed(3)}`);
