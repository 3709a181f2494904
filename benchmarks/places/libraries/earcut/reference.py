from earcut.earcut import deviation, earcut, flatten


def show(label, value):
    if isinstance(value, (list, tuple)):
        for i, v in enumerate(value):
            show(f"{label}.{i}", v)
    else:
        print(label, repr(value))


shapes = [
    [[[0, 0], [7.5, 1], [4, 3.25], [8, 7], [3, 5.5], [-1, 8], [1.5, 4]]],
    [[[0, 0], [20, 1], [21, 15], [-1, 14]], [[3, 3], [7, 4], [5, 9]], [[12, 5], [17, 6], [16, 11], [11, 10]]],
    [[[0, 0], [6, 5], [6.5, 0.5], [3, -2], [1, 6], [-2, 3]]],
]
for i, rings in enumerate(shapes):
    f = flatten(rings)
    t = earcut(f["vertices"], f["holes"], f["dimensions"])
    show(f"triangles{i}", t)
    show(f"deviation_without_first{i}", deviation(f["vertices"], f["holes"], 2, t[3:]))
gear = []
for k in range(45):
    gear += [2 * k, k * k % 11]
for k in range(44, -1, -1):
    gear += [2 * k + 0.5, 14 + k * k % 7]
t = earcut(gear, [], 2)
show("large", [len(t), sum((k + 1) * v for k, v in enumerate(t))] + t[:12] + t[-12:])
