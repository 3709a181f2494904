"""Minimum-raggedness line breaking with full justification."""
TEXT = ("The harbour lights came on one by one as the last ferry of the evening turned "
        "slowly past the breakwater and a thin cold rain began to fall on the empty market")


def break_lines(words, width):
    n = len(words)
    cost, end = [0] * (n + 1), [n] * n
    for i in range(n - 1, -1, -1):
        cost[i], length = 10 ** 9, -1
        for j in range(i, n):
            length += len(words[j]) + 1
            if length > width:
                break
            total = cost[j + 1] + (0 if j == n - 1 else (width - length) ** 2)
            if total < cost[i]:
                cost[i], end[i] = total, j + 1
    lines, i = [], 0
    while i < n:
        lines.append(words[i:end[i]])
        i = end[i]
    return cost[0], lines


def justify(words, width):
    if len(words) == 1:
        return words[0].ljust(width, "_")
    base, extra = divmod(width - sum(map(len, words)), len(words) - 1)
    gaps = ["_" * (base + (k < extra)) for k in range(len(words) - 1)]
    return "".join(w + g for w, g in zip(words, gaps)) + words[-1]


def main():
    for width in (18, 24, 31, 40):
        cost, lines = break_lines(TEXT.split(), width)
        print(f"width {width} cost: {cost}")
        print(f"width {width} lines: {len(lines)}")
        for k in range(3):
            print(f"width {width} line {k + 1}: {justify(lines[k], width)}")
        print(f"width {width} last: {'_'.join(lines[-1])}")


main()
