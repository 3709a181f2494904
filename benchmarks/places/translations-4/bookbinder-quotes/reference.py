import math

ORDERS = """\
herbal,118,0.13,calf
atlas,46,0.21,buckram
psalter,203,0.08,vellum"""
COVER_PRICE = {"calf": 41.3, "buckram": 9.7, "vellum": 66.1}
ENDPAPERS = 4


def read(line):
    title, leaves, caliper, cover = line.split(",")
    return title, int(leaves), float(caliper), cover


def bind(leaves, caliper):
    gatherings = math.ceil(leaves / 8)
    block = (leaves + ENDPAPERS) * caliper
    swell = gatherings * 0.17
    return gatherings, block + swell


for line in ORDERS.splitlines():
    title, leaves, caliper, cover = read(line)
    gatherings, spine = bind(leaves, caliper)
    print(f"{title} gatherings:", gatherings)
    print(f"{title} spine mm:", spine)
    print(f"{title} price:", COVER_PRICE[cover] * (1 + spine / 300) + 1.85 * gatherings)
