READINGS = [1.4, 2.2, 2.9, 3.3, 5.8, 6.1, 7.4, 7.9, 8.8, 12.6, 13.1, 15.7, 16.3, 4.6]


def nearest(centres, value):
    return min(centres, key=lambda centre: abs(value - centre))


def refine(centres):
    groups = {}
    for value in READINGS:
        groups.setdefault(nearest(centres, value), []).append(value)
    return sorted(sum(group) / len(group) for group in groups.values())


centres = [1.05, 3.15, 6.45]
for _ in range(3):
    centres = refine(centres)
inertia = sum((value - nearest(centres, value)) ** 2 for value in READINGS)
gap = min(b - a for a, b in zip(centres, centres[1:]))
for i, centre in enumerate(centres):
    print(f"centre_{i} {centre:.9f}")
print(f"inertia {inertia:.9f}")
print(f"gap {gap:.9f}")
