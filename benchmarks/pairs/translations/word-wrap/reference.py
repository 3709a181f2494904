TEXT = (
    "The night train leaves the coast at ten and climbs through the pine "
    "forest until the lights of the valley towns are far below and only "
    "the guard is still awake to see the snow"
)


def wrap(text, width):
    lines = []
    current = ""
    for word in text.split():
        if not current:
            current = word
        elif len(current) + 1 + len(word) <= width:
            current += " " + word
        else:
            lines.append(current)
            current = word
    if current:
        lines.append(current)
    return lines


def raggedness(lines, width):
    return sum((width - len(line)) ** 2 for line in lines)


for width in (16, 24, 32, 48):
    lines = wrap(TEXT, width)
    print(f"width {width}: lines {len(lines)} raggedness {raggedness(lines, width)}")
