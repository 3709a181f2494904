export function smoothDemand(values: number[], alpha: number): number[] {
  if (!(alpha > 0 && alpha <= 1)) throw new RangeError("alpha must be in (0, 1]");
  let level = 0;
  return values.map((value, i) => {
    level = i === 0 ? value : alpha * value + (1 - alpha) * level;
    return level;
  });
}
