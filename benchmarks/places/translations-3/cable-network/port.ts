type Cable = [number, number, number];

const CABLES: Cable[] = [
  [0, 1, 4], [2, 3, 3], [1, 3, 5], [0, 2, 6], [4, 5, 2],
  [3, 5, 7], [1, 2, 8], [2, 4, 9], [5, 6, 11], [0, 6, 13],
];

class DisjointSet {
  private parent: number[];

  constructor(n: number) {
    this.parent = Array.from({ length: n }, (_, i) => i);
  }

  find(x: number): number {
    while (this.parent[x] !== x) x = this.parent[x];
    return x;
  }

  union(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    this.parent[b] = rootA;
    return true;
  }
}

const totalLength = (cables: Cable[]): number => cables.reduce((acc, c) => acc + c[2], 0);

const sets = new DisjointSet(7);
const chosen = [...CABLES].sort((p, q) => p[2] - q[2]).filter(([a, b]) => sets.union(a, b));
const cost = totalLength(chosen);
console.log("offered:", CABLES.length);
console.log("laid:", chosen.length);
console.log("cost:", cost);
console.log("longest:", Math.max(...chosen.map((c) => c[2])));
console.log("saved:", totalLength(CABLES) - cost);
