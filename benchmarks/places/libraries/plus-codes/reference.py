from openlocationcode import openlocationcode as codes

PLACES = {"zurich": (47.36559, 8.524997, 11), "lima": (-12.0464, -77.0428, 10)}
PLACES["tanna"] = (-18.24163217, 168.44193731, 13)
for name, (latitude, longitude, length) in PLACES.items():
    code = codes.encode(latitude, longitude, length)
    area = codes.decode(code)
    short = codes.shorten(code, latitude + 0.011, longitude - 0.007)
    whole = codes.recoverNearest(short, latitude - 0.013, longitude + 0.004)
    print(name, "code", code, short, whole)
    print(name, "centre", f"{area.latitudeCenter:.10f}", f"{area.longitudeCenter:.10f}")
    print(name, "height", f"{area.latitudeHi - area.latitudeLo:.10f}")
    print(name, "recovered", f"{codes.decode(whole).longitudeLo:.10f}")
