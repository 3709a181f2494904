export function retryDelay(attempt: number, baseMs: number, capMs: number): number {
  if (attempt < 1) throw new RangeError("attempt starts at 1");
  if (baseMs <= 0 || capMs < baseMs) throw new RangeError("need 0 < baseMs <= capMs");
  const factor = 1 << (attempt - 1);
  return Math.min(capMs, baseMs * factor);
}
