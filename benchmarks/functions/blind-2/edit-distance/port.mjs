export function editDistance(a, b) {
  const target = [...b];
  let previous = Array.from({ length: target.length + 1 }, (_, j) => j);
  [...a].forEach((ca, i) => {
    const current = [i + 1];
    target.forEach((cb, j) => {
      current.push(Math.min(previous[j + 1] + 1, current[j] + 1, previous[j] + (ca === cb ? 0 : 1)));
    });
    previous = current;
  });
  return previous.at(-1);
}
