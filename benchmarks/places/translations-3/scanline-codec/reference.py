SCANLINES = [
    "WWWWWWBBBWWWWWWWWBBW",
    "BBBBBBBBBBWWWWWWWWWW",
    "WBWBWWWWBBBBBBBBBBBB",
]


def encode(line):
    runs = []
    current, length = line[0], 1
    for pixel in line[1:]:
        if pixel == current:
            length += 1
        else:
            runs.append((current, length))
            current, length = pixel, 1
    runs.append((current, length))
    return runs


packed = 0
for n, line in enumerate(SCANLINES):
    runs = encode(line)
    packed += len("".join(f"{length}{pixel}" for pixel, length in runs))
    black = sum(length for pixel, length in runs if pixel == "B")
    print(f"line {n}: runs {len(runs)} longest {max(r[1] for r in runs)} black {black}")
raw = sum(len(line) for line in SCANLINES)
print("raw size:", raw)
print(f"ratio: {packed / raw:.3f}")
