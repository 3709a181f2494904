"""Stitch counts for a hand-knitted sleeve with a centred lace repeat."""

# name, cuff mm, upper arm mm, length mm
SIZES = [("small", 195, 310, 420), ("medium", 215, 365, 445), ("large", 240, 430, 470)]
STITCHES_PER_10CM, ROWS_PER_10CM = 22, 30
CHART = ["k2 y1 d1 k1 d1 y1 k2", "p9", "k1 y1 d1 k3 d1 y1 k1", "p9", "y1 d1 k2 b1 k2 d1 y1", "p4 k1 p4"]
YARN_MM = {"k": 21, "p": 23, "y": 14, "d": 26, "b": 95}


def expand(row):
    return "".join(token[0] * int(token[1:]) for token in row.split())


def even_count(mm, per_10cm):
    count = (mm * per_10cm + 50) // 100
    return count + count % 2


def increase_rows(rows, increases):
    """Spread the increases over the rows, with the longer gaps last."""
    gap, longer = divmod(rows - 6, increases)
    at, result = 0, []
    for i in range(increases):
        at += gap + (1 if i >= increases - longer else 0)
        result.append(at)
    return result


def knit(cast_on, rows, shaping):
    chart = [expand(row) for row in CHART]
    width, yarn, total = cast_on, 0, 0
    tally = dict.fromkeys(YARN_MM, 0)
    for row in range(1, rows + 1):
        if row in shaping:
            width += 2
        line = chart[(row - 1) % len(chart)]
        for s in range(width):
            if s < 2 or s >= width - 2:
                stitch = "k"
            else:
                stitch = line[(s - width // 2 + 4) % len(line)]
            tally[stitch] += 1
            yarn += YARN_MM[stitch]
        total += width
    return total, yarn, tally


for name, cuff, arm, length in SIZES:
    cast_on = even_count(cuff, STITCHES_PER_10CM)
    top = even_count(arm, STITCHES_PER_10CM)
    rows = even_count(length, ROWS_PER_10CM)
    shaping = increase_rows(rows, (top - cast_on) // 2)
    total, yarn, tally = knit(cast_on, rows, shaping)
    print(name, "cast_on", cast_on)
    print(name, "rows", rows)
    print(name, "middle_increase_row", shaping[len(shaping) // 2])
    print(name, "stitches", total)
    print(name, "eyelets", tally["y"])
    print(name, "bobbles", tally["b"])
    print(name, "yarn_mm", yarn)
