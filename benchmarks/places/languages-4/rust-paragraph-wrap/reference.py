"""Wrap a paragraph greedily and compare its raggedness with the optimum."""

TEXT = (
    "The café by the harbour opened at six, and the naïve young baker sold "
    "every crème brûlée before the first ferry had crossed the grey water "
    "to the island where nobody ever seemed to be in a hurry"
)


def wrap(words, width):
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def raggedness(lines, width):
    return sum((width - len(line)) ** 2 for line in lines[:-1])


def least_raggedness(words, width):
    best = [0] * (len(words) + 1)
    for start in reversed(range(len(words))):
        costs = []
        for end in range(start + 1, len(words) + 1):
            slack = width - len(" ".join(words[start:end]))
            if slack < 0:
                break
            costs.append(0 if end == len(words) else slack ** 2 + best[end])
        best[start] = min(costs)
    return best[0]


words = TEXT.split()
for width in (16, 22, 30, 41):
    lines = wrap(words, width)
    print(f"lines_{width}: {len(lines)}")
    print(f"last_{width}: {lines[-1]}")
    print(f"greedy_{width}: {raggedness(lines, width)}")
    print(f"optimal_{width}: {least_raggedness(words, width)}")
