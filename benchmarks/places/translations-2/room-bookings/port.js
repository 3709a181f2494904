const BOOKINGS = {
  studio: [[540, 600], [780, 840], [580, 660], [830, 900]],
  hall: [[600, 720], [900, 960]],
  lab: [[480, 700], [520, 560], [690, 750], [1000, 1050]],
};
const OPEN_MINUTES = 600;

function merge(intervals) {
  const merged = [];
  const ordered = [...intervals].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  for (const [start, end] of ordered) {
    const last = merged[-1];
    if (last && start <= last[1]) {
      last[1] = Math.max(last[1], end);
    } else {
      merged.push([start, end]);
    }
  }
  return merged;
}

let overall = 0;
for (const [room, intervals] of Object.entries(BOOKINGS)) {
  const blocks = merge(intervals);
  const busy = blocks.reduce((acc, [start, end]) => acc + end - start, 0);
  overall += busy;
  console.log(`${room}: blocks ${blocks.length} busy ${busy}`);
}
console.log(`utilisation: ${(overall / (OPEN_MINUTES * Object.keys(BOOKINGS).length)).toFixed(3)}`);
