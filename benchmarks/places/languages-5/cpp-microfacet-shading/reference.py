"""Cook-Torrance shading of a few materials under point lights."""
import math

MATERIALS = [("gold", (1.0, 0.77, 0.34), 0.35, 1.0),
             ("plastic", (0.12, 0.31, 0.8), 0.5, 0.0),
             ("rust", (0.45, 0.2, 0.09), 0.82, 0.3)]
LIGHTS = [((-1.5, 2.0, 3.0), 24.0), ((3.0, 0.5, 1.0), 9.0), ((0.5, -2.0, -1.5), 14.0)]
EYE = (2.2, -2.4, 2.5)
POINTS = [(0.0, 0.0, 1.0), (0.6, -0.64, 0.48)]

def dot(a, b):
    return sum(x * y for x, y in zip(a, b))

def sub(a, b):
    return tuple(x - y for x, y in zip(a, b))

def unit(a):
    length = math.sqrt(dot(a, a))
    return tuple(x / length for x in a)

def distribution(n_h, roughness):
    a2 = roughness ** 4
    return a2 / (math.pi * (n_h * n_h * (a2 - 1) + 1) ** 2)

def masking(cosine, roughness):
    k = (roughness + 1) ** 2 / 8
    return cosine / (cosine * (1 - k) + k)

def shade(point, albedo, roughness, metal):
    normal, view = unit(point), unit(sub(EYE, point))
    colour = [0.03 * c for c in albedo]
    for position, power in LIGHTS:
        offset = sub(position, point)
        light = unit(offset)
        n_l, n_v = dot(normal, light), dot(normal, view)
        if n_l <= 0:
            continue
        half = unit([a + b for a, b in zip(light, view)])
        lobe = distribution(dot(normal, half), roughness)
        lobe *= masking(n_l, roughness) * masking(n_v, roughness) / (4 * n_l * n_v)
        for i, base in enumerate(albedo):
            f0 = 0.04 * (1 - metal) + base * metal
            fresnel = f0 + (1 - f0) * (1 - dot(half, view)) ** 5
            diffuse = (1 - fresnel) * (1 - metal) * base / math.pi
            colour[i] += (diffuse + fresnel * lobe) * n_l * power / dot(offset, offset)
    return colour

def display(value):
    return (value / (1 + value)) ** (5 / 11)

for name, albedo, roughness, metal in MATERIALS:
    for index, point in enumerate(POINTS):
        colour = shade(point, albedo, roughness, metal)
        print(f"{name} p{index} luminance {dot(colour, (0.2126, 0.7152, 0.0722)):.12g}")
        for channel, value in zip("rgb", colour):
            print(f"{name} p{index} {channel} {display(value):.12g}")
