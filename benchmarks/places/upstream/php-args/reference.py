def drag(speed, area):
    return 0.61 * area * speed * speed
for v, a in ((12.3371, 0.41213), (31.9123, 0.52377)):
    print(drag(v, a))
