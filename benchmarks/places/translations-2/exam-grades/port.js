const RESULTS = {
  s01: [72, 81, 64, 90], s02: [55, 61, 58, 60], s03: [88, 93, 79, 85],
  s04: [40, 67, 71, 52], s05: [69, 70, 45, 69], s06: [91, 77, 84, 95],
};
const BOUNDARIES = [[85, "A"], [70, "B"], [61, "C"], [0, "D"]];

function finalMark(scores) {
  const coursework = scores.slice(0, -1);
  const exam = scores.at(-1);
  const kept = coursework.sort((a, b) => a - b).slice(1);
  const average = kept.reduce((a, b) => a + b, 0) / kept.length;
  return Math.round((average + exam) / 2);
}

function letter(mark) {
  return BOUNDARIES.find(([floor]) => mark >= floor)[1];
}

const marks = new Map(Object.entries(RESULTS).map(([student, scores]) => [student, finalMark(scores)]));
for (const [student, mark] of marks) {
  console.log(`${student}: ${mark} ${letter(mark)}`);
}
const values = [...marks.values()];
console.log(`class mean: ${(values.reduce((a, b) => a + b, 0) / values.length).toFixed(2)}`);
console.log("spread:", Math.max(...values) - Math.min(...values));
