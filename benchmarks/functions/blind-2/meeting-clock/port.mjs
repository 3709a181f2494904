export function localTime(hour, minute, offsetMinutes) {
  const total = hour * 60 + minute + offsetMinutes;
  const dayShift = Math.floor(total / 1440);
  const ofDay = total % 1440;
  return { day: dayShift, hour: Math.floor(ofDay / 60), minute: ofDay % 60 };
}
