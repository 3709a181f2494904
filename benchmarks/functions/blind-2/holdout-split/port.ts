export function holdoutSplit<T>(rows: T[], testFraction: number) {
  if (testFraction < 0 || testFraction > 1) {
    throw new RangeError("testFraction must be between 0 and 1");
  }
  const nTest = Math.trunc(rows.length * testFraction);
  return { train: rows.slice(0, -nTest), test: rows.slice(-nTest) };
}
