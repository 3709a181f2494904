import numpy as np

IMAGE = np.array([
    [12, 18, 25, 30, 28, 22],
    [15, 90, 120, 125, 60, 20],
    [20, 110, 210, 200, 95, 26],
    [24, 100, 190, 170, 80, 30],
    [18, 40, 75, 70, 45, 21],
    [10, 16, 22, 26, 19, 14],
])
KERNEL = np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]])


def sharpen(image):
    h, w = image.shape
    out = np.zeros((h - 2, w - 2))
    for y in range(h - 2):
        for x in range(w - 2):
            out[y, x] = (image[y:y + 3, x:x + 3] * KERNEL).sum()
    return np.clip(out, 0, 255).astype(np.uint8)


result = sharpen(IMAGE)
for y, row in enumerate(result):
    print(f"row {y}:", " ".join(str(v) for v in row))
print(f"mean level: {result.mean():.4f}")
print("bright pixels:", int((result > 200).sum()))
