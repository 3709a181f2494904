class Box:
    def __init__(s, w, h): s.w, s.h = w, h
def moment(b): return b.w * b.h ** 3 / 12
for w, h in ((0.3371, 0.41213), (0.9123, 1.52377)):
    print(moment(Box(w, h)))
