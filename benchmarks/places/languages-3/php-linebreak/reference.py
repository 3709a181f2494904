"""Greedy and minimum-raggedness line breaking."""

TEXT = (
    "When the rain stopped we walked down to the harbour and watched a small "
    "fishing boat unload its catch while gulls circled overhead and an old man "
    "mended nets beside the lighthouse steps"
)


def greedy(words, width):
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def balanced(words, width):
    n = len(words)
    cost = [float("inf")] * n + [0]
    split = [n] * n
    for i in range(n - 1, -1, -1):
        length = -1
        for j in range(i, n):
            length += len(words[j]) + 1
            if length > width:
                break
            penalty = 0 if j == n - 1 else (width - length) ** 2
            if penalty + cost[j + 1] < cost[i]:
                cost[i] = penalty + cost[j + 1]
                split[i] = j + 1
    lines = []
    i = 0
    while i < n:
        lines.append(" ".join(words[i:split[i]]))
        i = split[i]
    return lines


def raggedness(lines, width):
    return sum((width - len(line)) ** 2 for line in lines[:-1])


words = TEXT.split()
for width in (16, 22, 28, 36):
    quick = greedy(words, width)
    best = balanced(words, width)
    print(f"width {width} greedy: {len(quick)} lines, raggedness {raggedness(quick, width)}")
    print(f"width {width} balanced: {len(best)} lines, raggedness {raggedness(best, width)}")
for number, line in enumerate(balanced(words, 28), start=1):
    print(f"line {number}: {line}")
