def solve(n):
    columns, diagonals, antis = set(), set(), set()
    stats = {"solutions": 0, "nodes": 0}

    def place(row):
        if row == n:
            stats["solutions"] += 1
            return
        for col in range(n):
            if col in columns or row - col in diagonals or row + col in antis:
                continue
            stats["nodes"] += 1
            columns.add(col)
            diagonals.add(row - col)
            antis.add(row + col)
            place(row + 1)
            columns.remove(col)
            diagonals.remove(row - col)
            antis.remove(row + col)

    place(0)
    return stats


for size in (1, 4, 5, 6):
    result = solve(size)
    print(f"size {size}: solutions {result['solutions']} nodes {result['nodes']}")
