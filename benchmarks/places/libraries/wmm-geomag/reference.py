from pygeomag import GeoMag

model = GeoMag(coefficients_file="wmm/WMM_2025.COF")
SITES = [(47.62, -122.35, 0.1, 2026), (-33.87, 151.21, 10.0, 2027), (64.15, -21.94, 2.5, 2028), (-12.05, -77.04, 100.0, 2029)]
for i, (lat, lon, km, year) in enumerate(SITES):
    field = model.calculate(glat=lat, glon=lon, alt=km, time=year)
    for label, value in [("x", field.x), ("y", field.y), ("z", field.z), ("h", field.h),
                         ("f", field.f), ("decl", field.d), ("incl", field.i)]:
        print(f"site{i}.{label} {value!r}")
