type Booking = { start: number; end: number };

export function roomsNeeded(bookings: Booking[]): number {
  const events: [number, number][] = [];
  for (const { start, end } of bookings) {
    if (!(start >= 0 && start < end && end <= 1440)) {
      throw new RangeError("booking must lie within one day");
    }
    events.push([start, 1], [end, -1]);
  }
  events.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let busy = 0;
  let peak = 0;
  for (const [, change] of events) {
    busy += change;
    peak = Math.max(peak, busy);
  }
  return peak;
}
