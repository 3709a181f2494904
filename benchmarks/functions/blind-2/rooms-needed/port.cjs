function roomsNeeded(starts, ends) {
  if (starts.length !== ends.length) throw new Error("starts and ends differ in length");
  const events = starts
    .flatMap((start, i) => (start < ends[i] ? [[start, 1], [ends[i], -1]] : []))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let inUse = 0;
  let peak = 0;
  for (const [, change] of events) {
    inUse += change;
    peak = Math.max(peak, inUse);
  }
  return peak;
}

module.exports = { roomsNeeded };
