const BOOKINGS = {
  court: [[9, 10], [14, 16], [11, 12]],
  hall: [[8, 11], [10, 13], [15, 17], [16, 20]],
  pool: [[6, 9], [7, 8], [12, 14]],
  studio: [[18, 21], [9, 12], [12, 15]],
};

function merge(intervals) {
  const starts = [];
  const ends = [];
  const ordered = [...intervals].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  for (const [start, end] of ordered) {
    if (ends.length > 0 && start <= ends[-1]) {
      ends.push(Math.max(ends.pop(), end));
    } else {
      starts.push(start);
      ends.push(end);
    }
  }
  return starts.map((start, i) => [start, ends[i]]);
}

let overall = 0;
for (const [place, intervals] of Object.entries(BOOKINGS)) {
  const blocks = merge(intervals);
  const hours = blocks.reduce((sum, [start, end]) => sum + (end - start), 0);
  overall += hours;
  console.log(`${place} blocks ${blocks.length} hours ${hours}`);
}
console.log(`overall ${overall}`);
