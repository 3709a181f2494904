WIDTH, HEIGHT = 20, 12
SPREAD = [(1, 0, 7), (-1, 1, 3), (0, 1, 5), (1, 1, 1)]


def make_image():
    return [[(x * 11 + y * y * 2 + (x ^ y) * 5) % 256 for x in range(WIDTH)] for y in range(HEIGHT)]


def blur(image):
    out = [row[:] for row in image]
    for y in range(1, HEIGHT - 1):
        for x in range(1, WIDTH - 1):
            cross = image[y - 1][x] + image[y + 1][x] + image[y][x - 1] + image[y][x + 1]
            out[y][x] = (4 * image[y][x] + cross + 4) // 8
    return out


def dither(image):
    work = [row[:] for row in image]
    for y in range(HEIGHT):
        for x in range(WIDTH):
            old = work[y][x]
            work[y][x] = 255 if old >= 128 else 0
            error = old - work[y][x]
            for dx, dy, weight in SPREAD:
                if 0 <= x + dx < WIDTH and y + dy < HEIGHT:
                    work[y + dy][x + dx] += error * weight // 16
    return work


def checksum(image):
    a, b = 1, 0
    for row in image:
        for pixel in row:
            a = (a + pixel) % 65521
            b = (b + a) % 65521
    return b << 16 | a


smooth = blur(make_image())
dots = dither(smooth)
for y, row in enumerate(dots):
    bits = int("".join("1" if pixel else "0" for pixel in row), 2)
    print(f"row {y}: {bits:05x}")
bias = (sum(map(sum, dots)) - sum(map(sum, smooth))) / (WIDTH * HEIGHT)
print(f"smooth checksum: {checksum(smooth)}")
print(f"dots checksum: {checksum(dots)}")
print(f"bias: {bias:.6f}")
