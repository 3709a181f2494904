WIDTH, HEIGHT = 22, 7
KERNEL = [(1, 0, 7), (-1, 1, 3), (0, 1, 5), (1, 1, 1)]


def shade(x, y):
    return min(255, 2 * (x - 9) ** 2 + 19 * (y - 3) ** 2)


def dither():
    pixels = [shade(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    rows, residual = [], 0.0
    for y in range(HEIGHT):
        row = ""
        for x in range(WIDTH):
            old = pixels[y * WIDTH + x]
            level = 255 if old >= 128 else 0
            row += "." if level else "#"
            residual += abs(old - level)
            for dx, dy, weight in KERNEL:
                if 0 <= x + dx < WIDTH and y + dy < HEIGHT:
                    pixels[(y + dy) * WIDTH + x + dx] += (old - level) * weight / 16
        rows.append(row)
    return rows, residual


rows, residual = dither()
for y, row in enumerate(rows):
    print(f"row {y}:", row)
print("burnt dots:", sum(row.count("#") for row in rows))
print("mean residual:", residual / (WIDTH * HEIGHT))
