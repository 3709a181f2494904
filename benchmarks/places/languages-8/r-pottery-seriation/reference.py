"""Put graves in order by the pottery styles found in them."""

GRAVES = {
    "alder": "CCDDDEB", "birch": "AAAABBC", "cedar": "EEFFFGGD", "elm": "ABBBCCCD",
    "hazel": "FGGGGE", "larch": "DDEEEFC", "oak": "AAAAAB", "rowan": "BCCCDDAF",
}
STYLES = "ABCDEFG"


def percentages(finds):
    return [100 * finds.count(s) // len(finds) for s in STYLES]


def similarity(a, b):
    return 200 - sum(abs(x - y) for x, y in zip(a, b))


def chain(sim):
    path = [min(sim, key=lambda g: sum(sim[g].values()))]
    while len(path) < len(sim):
        left = [g for g in sim if g not in path]
        path.append(max(left, key=lambda g: sim[path[-1]][g]))
    return path


def violations(path, sim):
    count = 0
    for i, g in enumerate(path):
        row = [sim[g][h] for h in path]
        count += sum(1 for j in range(i, len(row) - 1) if row[j + 1] > row[j])
        count += sum(1 for j in range(i) if row[j + 1] < row[j])
    return count


def style_range(path, style):
    places = [i + 1 for i, g in enumerate(path) if style in GRAVES[g]]
    span = places[-1] - places[0] + 1
    return span, span - len(places)


def main():
    table = {g: percentages(f) for g, f in GRAVES.items()}
    sim = {g: {h: similarity(table[g], table[h]) for h in table} for g in table}
    path = chain(sim)
    for g in GRAVES:
        print(f"{g} position {path.index(g) + 1}")
    for s in STYLES:
        span, gaps = style_range(path, s)
        print(f"style {s} span {span} gaps {gaps}")
    links = [sim[a][b] for a, b in zip(path, path[1:])]
    print(f"chain strength {sum(links)}")
    print(f"weakest link {min(links)}")
    print(f"violations as listed {violations(list(GRAVES), sim)}")
    print(f"violations as ordered {violations(path, sim)}")


main()
