TEXT = (
    "the ferry left the harbour before dawn and crossed the grey sound "
    "while gulls followed its wake toward the northern islands"
)


def wrap(text, width):
    lines = []
    current = []
    used = 0
    for word in text.split():
        if current and used + len(current) + len(word) > width:
            lines.append(" ".join(current))
            current = []
            used = 0
        current.append(word)
        used += len(word)
    if current:
        lines.append(" ".join(current))
    return lines


for width in (130, 70, 40, 24):
    lines = wrap(TEXT, width)
    slack = sum(width - len(line) for line in lines[:-1])
    print(f"width {width} lines {len(lines)} slack {slack}")
