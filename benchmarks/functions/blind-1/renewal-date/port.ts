export function renewalDate(start: string, termMonths: number): string {
  const date = new Date(`${start}T00:00:00Z`);
  if (Number.isNaN(date.getTime())) {
    throw new RangeError(`invalid date: ${start}`);
  }
  date.setUTCMonth(date.getUTCMonth() + termMonths);
  return date.toISOString().slice(0, 10);
}
