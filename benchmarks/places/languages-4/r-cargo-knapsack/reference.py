"""Load a van by dynamic programming and compare with a greedy choice."""
# name, weight, value
ITEMS = [("anvil", 23, 92), ("books", 11, 57), ("clock", 4, 31), ("drill", 7, 40),
         ("easel", 9, 33), ("flute", 2, 19), ("globe", 6, 22), ("harp", 18, 95),
         ("inks", 3, 11), ("jars", 13, 60)]


def best_values(capacity):
    table = [[0] * (capacity + 1)]
    for _, weight, value in ITEMS:
        above = table[-1]
        table.append([max(above[c], above[c - weight] + value) if c >= weight else above[c]
                      for c in range(capacity + 1)])
    return table


def chosen(table, capacity):
    picks = []
    for i in range(len(ITEMS), 0, -1):
        if table[i][capacity] != table[i - 1][capacity]:
            picks.append(ITEMS[i - 1])
            capacity -= ITEMS[i - 1][1]
    return picks[::-1]


def greedy(capacity):
    total = 0
    for _, weight, value in sorted(ITEMS, key=lambda item: -item[2] / item[1]):
        if weight <= capacity:
            capacity -= weight
            total += value
    return total


def main():
    table = best_values(70)
    for capacity in (12, 24, 37, 52, 70):
        picks = chosen(table, capacity)
        print(f"limit {capacity} value: {table[-1][capacity]}")
        print(f"limit {capacity} weight: {sum(p[1] for p in picks)}")
        print(f"limit {capacity} items: {','.join(p[0] for p in picks)}")
        print(f"limit {capacity} greedy: {greedy(capacity)}")


main()
