"""Equalise a small grey image and reduce it to four tones by error diffusion."""
import math

WIDTH, HEIGHT = 14, 8
KERNEL = [(1, 0, 7), (-1, 1, 3), (0, 1, 5), (1, 1, 1)]


def picture():
    return [[60 + (x * x + 5 * x * y + 11 * y) % 97 for x in range(WIDTH)] for y in range(HEIGHT)]


def equalise(image):
    pixels = [p for row in image for p in row]
    below, running = {}, 0
    for level in sorted(set(pixels)):
        running += pixels.count(level)
        below[level] = running
    first = below[min(pixels)]
    return [[(below[p] - first) * 255 // (len(pixels) - first) for p in row] for row in image]


def dither(image):
    work = [row[:] for row in image]
    for y in range(HEIGHT):
        for x in range(WIDTH):
            tone = max(0, min(3, (work[y][x] + 42) // 85)) * 85
            error = work[y][x] - tone
            work[y][x] = tone
            for dx, dy, weight in KERNEL:
                if 0 <= x + dx < WIDTH and y + dy < HEIGHT:
                    work[y + dy][x + dx] += error * weight // 16
    return work


flat = equalise(picture())
result = dither(flat)
errors = [a - b for r, s in zip(flat, result) for a, b in zip(r, s)]
bias = sum(errors) / len(errors)
mse = sum(e * e for e in errors) / len(errors)
psnr = 10 * math.log10(255 ** 2 / mse)
for y, row in enumerate(result):
    print(f"row {y} " + "".join(".-+#"[p // 85] for p in row))
print(f"bias {bias:.6f}")
print(f"mse {mse:.6f}")
print(f"psnr {psnr:.6f}")
