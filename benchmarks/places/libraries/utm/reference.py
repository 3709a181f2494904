import utm

PLACES = {"aachen": (50.77535, 6.08389), "cape": (-33.92487, 18.42406), "bergen": (60.39, 5.32)}
for name, (latitude, longitude) in PLACES.items():
    easting, northing, number, letter = utm.from_latlon(latitude, longitude)
    print(name, "easting", float(easting))
    print(name, "northing", float(northing))
    print(name, "zone", number, letter)

GRIDS = {"north": (294409.0, 5628898.0, 32, "U"), "south": (761878.0, 6243186.0, 34, "H")}
for name, grid in GRIDS.items():
    latitude, longitude = utm.to_latlon(*grid)
    print(name, "latitude", float(latitude))
    print(name, "longitude", float(longitude))
