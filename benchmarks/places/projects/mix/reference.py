import math


def drag(speed, area):
    pressure = 0.5 * 1.225 * speed * speed
    return pressure * area * 0.47


for speed in (3.3, 7.1, 12.9):
    print("drag", drag(speed, math.sqrt(2)))
