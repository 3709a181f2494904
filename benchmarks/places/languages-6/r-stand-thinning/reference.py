"""Growth of a forest plot under neighbour competition, with one thinning."""
import math

# x (m), y (m), diameter (cm)
TREES = [(1.2, 2.0, 21.4), (4.8, 1.1, 14.2), (8.9, 2.7, 27.9), (13.1, 1.6, 18.3), (2.6, 6.2, 11.7),
         (6.4, 5.5, 31.2), (10.7, 6.9, 15.8), (14.0, 5.8, 23.6), (1.5, 10.4, 25.1), (5.2, 9.6, 13.3),
         (9.3, 11.0, 19.9), (12.8, 10.1, 12.5), (3.9, 13.8, 17.6), (11.6, 14.2, 29.4)]
PLOT_HA, RADIUS = 0.0225, 6.0


def competition(trees):
    indices = []
    for i, (x, y, d) in enumerate(trees):
        total = 0.0
        for j, (u, v, e) in enumerate(trees):
            gap = math.hypot(x - u, y - v)
            if i != j and gap <= RADIUS:
                total += e / d / gap
        indices.append(total)
    return indices


def grow(trees, years):
    for _ in range(years):
        trees = [(x, y, d + 0.21 * d ** 0.62 * math.exp(-0.018 * d - 0.55 * c))
                 for (x, y, d), c in zip(trees, competition(trees))]
    return trees


def thin(trees, share):
    crowding = competition(trees)
    order = sorted(range(len(trees)), key=lambda i: -crowding[i])
    felled = set(order[:int(share * len(trees))])
    return [t for i, t in enumerate(trees) if i not in felled]


def height(d):
    return 1.3 + (d / (1.45 + 0.172 * d)) ** 2


def report(stage, trees):
    ds = sorted((d for _, _, d in trees), reverse=True)
    stems = len(ds) / PLOT_HA
    qmd = math.sqrt(sum(d * d for d in ds) / len(ds))
    areas = [math.pi * d * d / 40000 for d in ds]
    lorey = sum(a * height(d) for a, d in zip(areas, ds)) / sum(areas)
    for label, value in [("stems", stems), ("basal_area", sum(areas) / PLOT_HA), ("qmd", qmd),
                         ("density_index", stems * (qmd / 25.4) ** 1.605), ("lorey_height", lorey),
                         ("top_height", sum(height(d) for d in ds[:3]) / 3)]:
        print(f"{stage} {label} {value:.10g}")


report("initial", TREES)
stand = grow(TREES, 8)
report("grown", stand)
stand = thin(stand, 0.35)
report("thinned", stand)
report("final", grow(stand, 12))
