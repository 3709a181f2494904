function solve(n) {
  const columns = new Set();
  const diagonals = new Set();
  const antis = new Set();
  const stats = { solutions: 0, nodes: 0 };

  function place(row) {
    if (row === n) {
      stats.solutions += 1;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || diagonals.has(row - col) || antis.has(row + col)) continue;
      stats.nodes += 1;
      columns.add(col);
      diagonals.add(row - col);
      antis.add(row + col);
      place(row + 1);
      columns.delete(col);
      diagonals.delete(row - col);
    }
  }

  place(0);
  return stats;
}

for (const size of [1, 4, 5, 6]) {
  const result = solve(size);
  console.log(`size ${size}: solutions ${result.solutions} nodes ${result.nodes}`);
}
