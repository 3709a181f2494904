"""Greedy and minimum-raggedness line breaking, with full justification."""
TEXT = (
    "The café by the harbour opens at six, when the first boats return and a "
    "naïve visitor might expect silence. Instead there is an argument about "
    "prices, a smell of crème brûlée, and somebody repairing an engine on the floor."
)
WORDS = TEXT.split()


def greedy(width):
    lines = [[]]
    for word in WORDS:
        if lines[-1] and len(" ".join(lines[-1] + [word])) > width:
            lines.append([])
        lines[-1].append(word)
    return lines


def balanced(width):
    n = len(WORDS)
    cost, stop = [0] * (n + 1), [n] * (n + 1)
    for i in reversed(range(n)):
        options = []
        for j in range(i + 1, n + 1):
            spare = width - len(" ".join(WORDS[i:j]))
            if spare < 0:
                break
            options.append((cost[j] + (0 if j == n else spare ** 2), j))
        cost[i], stop[i] = min(options)
    lines, i = [], 0
    while i < n:
        lines.append(WORDS[i:stop[i]])
        i = stop[i]
    return lines


def raggedness(lines, width):
    return sum((width - len(" ".join(line))) ** 2 for line in lines[:-1])


def justify(line, width):
    gaps = max(len(line) - 1, 1)
    base, extra = divmod(width - sum(map(len, line)), gaps)
    return "".join(w + " " * (base + (k < extra)) for k, w in enumerate(line[:-1])) + line[-1]


for width in (18, 25, 33, 46):
    quick, best = greedy(width), balanced(width)
    print(f"width {width} greedy lines: {len(quick)}")
    print(f"width {width} greedy raggedness: {raggedness(quick, width)}")
    print(f"width {width} balanced raggedness: {raggedness(best, width)}")
for number, line in enumerate(balanced(33)[:-1], 1):
    print(f"line {number}: |{justify(line, 33)}|")
