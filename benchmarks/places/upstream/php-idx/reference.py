C = [1.3713, -0.2291, 0.0417]
def poly(x):
    r = 0.0
    for c in C: r = r * x + c
    return r
for x in (0.7312, 1.1937): print(poly(x))
