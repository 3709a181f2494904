"""Keyframed arm: quaternion interpolation and forward kinematics."""
import math

KEY_TIMES = [0.0, 0.4, 1.1, 1.6]
# bone length, then an (axis, degrees) pose for each key
BONES = [(0.32, [((0, 0, 1), 10), ((0, 1, 2), 65), ((1, 1, 0), 110), ((0, 0, 1), 10)]),
         (0.27, [((0, 1, 0), 20), ((0, 1, 1), 95), ((1, 3, 0), 320), ((0, 1, 0), 20)]),
         (0.09, [((1, 0, 1), -30), ((1, 0, 1), -28), ((2, 1, 1), 45), ((1, 0, 1), -30)])]

def from_axis(axis, degrees):
    half = math.radians(degrees) / 2
    scale = math.sin(half) / math.sqrt(sum(a * a for a in axis))
    return (math.cos(half), *(a * scale for a in axis))

def multiply(p, q):
    a, b, c, d = p
    e, f, g, h = q
    return (a * e - b * f - c * g - d * h, a * f + b * e + c * h - d * g,
            a * g - b * h + c * e + d * f, a * h + b * g - c * f + d * e)

def slerp(p, q, t):
    cosine = sum(a * b for a, b in zip(p, q))
    if cosine < 0:
        q, cosine = [-b for b in q], -cosine
    u, v = 1 - t, t
    if cosine < 0.9995:
        angle = math.acos(cosine)
        u, v = math.sin(u * angle), math.sin(v * angle)
    mix = [u * a + v * b for a, b in zip(p, q)]
    norm = math.sqrt(sum(m * m for m in mix))
    return [m / norm for m in mix]

def fingertip(time):
    time %= KEY_TIMES[-1]
    key = max(i for i, start in enumerate(KEY_TIMES) if start <= time)
    t = (time - KEY_TIMES[key]) / (KEY_TIMES[key + 1] - KEY_TIMES[key])
    eased = t * t * (3 - 2 * t)
    world, tip = (1, 0, 0, 0), (0.18, 1.45, 0.0)
    for length, poses in BONES:
        world = multiply(world, slerp(from_axis(*poses[key]), from_axis(*poses[key + 1]), eased))
        inverse = (world[0], -world[1], -world[2], -world[3])
        reach = multiply(multiply(world, (0, length, 0, 0)), inverse)[1:]
        tip = tuple(a + b for a, b in zip(tip, reach))
    return tip

for frame in (3, 17, 26, 41, 55):
    for axis, value in zip("xyz", fingertip(frame / 30)):
        print(f"frame {frame} {axis} {value:.11g}")
trail = [fingertip(frame / 30) for frame in range(49)]
steps = [math.dist(a, b) for a, b in zip(trail, trail[1:])]
print(f"path length {sum(steps):.11g}")
print(f"top speed {max(steps) * 30:.11g}")
