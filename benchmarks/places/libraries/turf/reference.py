import turf


def show(label, value):
    if isinstance(value, dict):
        value = value["geometry"]["coordinates"]
    if isinstance(value, list):
        for i, item in enumerate(value):
            show(f"{label}.{i}", item)
    else:
        print(label, repr(value))


trips = [([-75.343, 39.984], [-71.06, 42.36], [-73.9, 44.7]), ([151.21, -33.87], [144.96, -37.81], [138.6, -31.2]),
         ([10.75, 59.91], [2.35, 48.86], [16.37, 48.21])]
for n, (p, q, r) in enumerate(trips):
    a, b, c = turf.point(p), turf.point(q), turf.point(r)
    line, poly = turf.line_string([p, q, r]), turf.polygon([[p, q, r, p]])
    for name, value in [
        ("distance", turf.distance(a, b)), ("bearing", turf.bearing(a, b)),
        ("rhumb_distance", turf.rhumb_distance(a, b)), ("miles", turf.distance(b, c, {"units": "miles"})),
        ("final_bearing", turf.bearing(b, c, {"final": True})), ("length", turf.length(line)),
        ("rhumb_destination", turf.rhumb_destination(a, {"dist": 250, "bearing": 37 + 100 * n})),
        ("bbox", turf.bbox(poly)), ("square", turf.square(turf.bbox(poly))), ("center", turf.center(poly)),
        ("inside", int(turf.boolean_point_in_polygon(turf.center(poly), poly))),
        ("on_line", [int(turf.boolean_point_on_line(x, turf.line_string([p, q]))) for x in (b, c)]),
        ("nearest", turf.nearest_point(a, turf.feature_collection([b, c]))),
        ("tangents", turf.polygon_tangents(turf.point([p[0] + 25, p[1] + 3]), poly)["features"]),
    ]:
        show(f"trip{n}.{name}", value)
