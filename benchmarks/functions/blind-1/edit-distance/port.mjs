export function editDistance(source, target) {
  const a = Array.from(source);
  const b = Array.from(target);
  const row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0];
    row[0] = i + 1;
    for (let j = 0; j < b.length; j++) {
      const substitute = diagonal + (a[i] === b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = Math.min(substitute, diagonal + 1, row[j] + 1);
    }
  }
  return row[b.length];
}
