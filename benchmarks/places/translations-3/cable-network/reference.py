CABLES = [
    (0, 1, 4), (2, 3, 3), (1, 3, 5), (0, 2, 6), (4, 5, 2),
    (3, 5, 7), (1, 2, 8), (2, 4, 9), (5, 6, 11), (0, 6, 13),
]


class DisjointSet:
    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        return x

    def union(self, a, b):
        root_a, root_b = self.find(a), self.find(b)
        if root_a == root_b:
            return False
        self.parent[root_b] = root_a
        return True


sets = DisjointSet(7)
chosen = [c for c in sorted(CABLES, key=lambda c: c[2]) if sets.union(c[0], c[1])]
cost = sum(c[2] for c in chosen)
print("offered:", len(CABLES))
print("laid:", len(chosen))
print("cost:", cost)
print("longest:", max(c[2] for c in chosen))
print("saved:", sum(c[2] for c in CABLES) - cost)
