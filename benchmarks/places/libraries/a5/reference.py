import a5


def show(label, value):
    if isinstance(value, (list, tuple)):
        for i, v in enumerate(value):
            show(f"{label}.{i}", v)
    else:
        print(label, repr(value))


for i, (lon, lat, res) in enumerate([(-3.7038, 40.4168, 5), (151.2093, -33.8688, 9), (-70.25, 78.5, 3), (36.82, -1.29, 12)]):
    cell = a5.lonlat_to_cell((lon, lat), res)
    show(f"cell{i}", [cell >> 32, cell & 0xFFFFFFFF])
    show(f"resolution{i}", a5.get_resolution(cell))
    show(f"centre{i}", a5.cell_to_lonlat(cell))
    show(f"boundary{i}", a5.cell_to_boundary(cell, {"closed_ring": False, "segments": 1}))
    show(f"parent{i}", a5.cell_to_lonlat(a5.cell_to_parent(cell)))
    show(f"child{i}", a5.cell_to_lonlat(a5.cell_to_children(cell)[2]))
    show(f"area{i}", a5.cell_area(res))
    show(f"cells{i}", a5.get_num_cells(res))
