export function renewalDate(year: number, month: number, day: number, termMonths: number): string {
  if (year < 1900 || year > 2200 || month < 1 || month > 12 || day < 1 || day > 31) {
    throw new RangeError("invalid start date");
  }
  if (termMonths < 0 || termMonths > 120) throw new RangeError("invalid term");
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1 + termMonths, day);
  return date.toISOString().slice(0, 10);
}
