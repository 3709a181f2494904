"""Sobel edges and Otsu's threshold on small synthetic grey images."""

ROWS, COLS = 12, 16
SOBEL = [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]


def make_image(radius):
    def pixel(r, c):
        inside = (r - 5) ** 2 + (c - 8) ** 2 <= radius ** 2
        return (170 if inside else 40) + (r * 7 + c * c * 3) % 45
    return [[pixel(r, c) for c in range(COLS)] for r in range(ROWS)]


def edge_strengths(image):
    strengths = []
    for r in range(ROWS - 2):
        for c in range(COLS - 2):
            gx = sum(SOBEL[i][j] * image[r + i][c + j] for i in range(3) for j in range(3))
            gy = sum(SOBEL[j][i] * image[r + i][c + j] for i in range(3) for j in range(3))
            strengths.append((gx * gx + gy * gy) ** 0.5)
    return strengths


def otsu(pixels):
    def separation(level):
        dark = [p for p in pixels if p <= level]
        light = [p for p in pixels if p > level]
        return len(dark) * len(light) * (sum(dark) / len(dark) - sum(light) / len(light)) ** 2
    return max(sorted(set(pixels))[:-1], key=separation)


for radius in (2, 3, 4, 5):
    image = make_image(radius)
    pixels = [p for row in image for p in row]
    edges = edge_strengths(image)
    level = otsu(pixels)
    print(f"threshold_{radius}: {level}")
    print(f"foreground_{radius}: {sum(p > level for p in pixels)}")
    print(f"mean_edge_{radius}: {sum(edges) / len(edges)}")
    print(f"peak_edge_{radius}: {max(edges)}")
    print(f"sample_{radius}: {pixels[70]}")
