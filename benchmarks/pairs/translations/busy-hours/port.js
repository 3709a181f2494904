const MEETINGS = [
  "13:00-15:30",
  "09:00-09:45",
  "09:30-10:15",
  "13:30-14:00",
  "16:00-16:20",
  "11:00-11:30",
  "11:30-12:10",
  "14:40-15:00",
];

function minutes(clock) {
  const [hours, rest] = clock.split(":").map(Number);
  return hours * 60 + rest;
}

function merge(spans) {
  const merged = [];
  const ordered = [...spans].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  for (const [start, end] of ordered) {
    const last = merged.at(-1);
    if (last && start <= last[1]) {
      last[1] = end;
    } else {
      merged.push([start, end]);
    }
  }
  return merged;
}

const spans = MEETINGS.map((text) => text.split("-").map(minutes));
const blocks = merge(spans);
const gaps = blocks.slice(1).map((block, i) => block[0] - blocks[i][1]);
console.log(`blocks ${blocks.length}`);
console.log(`busy minutes ${blocks.reduce((sum, [start, end]) => sum + end - start, 0)}`);
console.log(`longest gap ${Math.max(...gaps)}`);
