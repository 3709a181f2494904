import math
def decay(k, t):
    rate = -k
    return 100 * math.exp(rate * t)
for k, t in ((0.25, 3.41213), (0.5, 1.52377)):
    print(decay(k, t))
