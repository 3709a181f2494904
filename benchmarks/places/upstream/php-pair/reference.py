import math
def polar(x, y):
    return math.hypot(x, y), math.atan2(y, x)
for x, y in ((1.3371, 0.41213), (3.9123, 1.52377)):
    r, a = polar(x, y)
    print(r * 2 + a / 3)
