import math
def to_kelvin(c): return c + 273.15
def volume(t, p):
    k = to_kelvin(t)
    return 8.314462 * k / p
def thrust(a):
    r = math.radians(a)
    return 412.5 * math.sin(r)
for t, p in ((21.3371, 101325.7), (35.9123, 99870.2)):
    print(volume(t, p), thrust(t))
