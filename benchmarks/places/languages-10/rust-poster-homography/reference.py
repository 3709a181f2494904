"""Fit the perspective map from a flat poster to a photograph of it."""
import math

# Poster position in metres, then pixel position.
MARKS = [(0.0, 0.0, 212.4, 148.9), (0.84, 0.0, 905.1, 231.6), (0.84, 1.19, 842.7, 1033.2),
         (0.0, 1.19, 171.3, 1188.5), (0.42, 0.6, 561.8, 655.0), (0.2, 0.9, 371.6, 909.3)]
PROBES = {"title": (0.42, 0.12), "logo": (0.7, 1.05), "margin": (0.05, 0.66)}


def conditioner(points):
    cx, cy = (sum(c) / len(points) for c in zip(*points))
    spread = sum(math.hypot(x - cx, y - cy) for x, y in points) / len(points)
    return cx, cy, math.sqrt(2) / spread


def solve(rows):
    n = len(rows)
    for col in range(n):
        pivot = max(range(col, n), key=lambda r: abs(rows[r][col]))
        rows[col], rows[pivot] = rows[pivot], rows[col]
        for r in range(n):
            if r != col:
                factor = rows[r][col] / rows[col][col]
                rows[r] = [a - factor * b for a, b in zip(rows[r], rows[col])]
    return [rows[i][n] / rows[i][i] for i in range(n)]


def fit(marks):
    src, dst = conditioner([m[:2] for m in marks]), conditioner([m[2:] for m in marks])
    design = []
    for x, y, u, v in marks:
        x, y = (x - src[0]) * src[2], (y - src[1]) * src[2]
        u, v = (u - dst[0]) * dst[2], (v - dst[1]) * dst[2]
        design.append([x, y, 1, 0, 0, 0, -u * x, -u * y, u])
        design.append([0, 0, 0, x, y, 1, -v * x, -v * y, v])
    normal = [[sum(d[i] * d[j] for d in design) for j in range(9)] for i in range(8)]
    return solve(normal), src, dst


def project(model, x, y):
    h, src, dst = model
    x, y = (x - src[0]) * src[2], (y - src[1]) * src[2]
    w = h[6] * x + h[7] * y + 1
    return (dst[0] + (h[0] * x + h[1] * y + h[2]) / w / dst[2],
            dst[1] + (h[3] * x + h[4] * y + h[5]) / w / dst[2])


def footprint(model, x, y, half=0.005):
    a, c = (p - q for p, q in zip(project(model, x + half, y), project(model, x - half, y)))
    b, d = (p - q for p, q in zip(project(model, x, y + half), project(model, x, y - half)))
    q, r = math.hypot(a + d, c - b) / 2, math.hypot(a - d, c + b) / 2
    return (q + r) / abs(q - r), math.log(64 / abs(q - r), 2)


model = fit(MARKS)
errors = [math.dist(project(model, x, y), (u, v)) for x, y, u, v in MARKS]
print(f"rms error: {math.sqrt(sum(e * e for e in errors) / len(errors)):.10f}")
print(f"worst error: {max(errors):.10f}")
for name, (x, y) in PROBES.items():
    u, v = project(model, x, y)
    stretch, level = footprint(model, x, y)
    print(f"{name} column: {u:.8f}")
    print(f"{name} row: {v:.8f}")
    print(f"{name} anisotropy: {stretch:.10f}")
    print(f"{name} mip level: {level:.10f}")
