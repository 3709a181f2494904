"""sRGB swatches in CIELAB, with colour differences and contrast ratios."""
import math

SWATCHES = [("brick", "b5402a"), ("moss", "5a7d3c"), ("navy", "08195e"),
            ("orchid", "c765d1"), ("soot", "120f0a")]
TO_XYZ = [(0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)]
WHITE = (0.95047, 1.0, 1.08883)

def linear(byte):
    c = byte / 255
    return c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4

def xyz(code):
    rgb = [linear(int(code[i:i + 2], 16)) for i in (0, 2, 4)]
    return [sum(m * c for m, c in zip(row, rgb)) for row in TO_XYZ]

def pivot(t):
    return t ** (1 / 3) if t > 216 / 24389 else (24389 / 27 * t + 16) / 116

def lab(code):
    fx, fy, fz = (pivot(v / w) for v, w in zip(xyz(code), WHITE))
    return 116 * fy - 16, 500 * (fx - fy), 200 * (fy - fz)

def hue(colour):
    return math.degrees(math.atan2(colour[2], colour[1])) % 360

def delta_e94(first, second):
    c1, c2 = math.hypot(*first[1:]), math.hypot(*second[1:])
    dl, da, db = (p - q for p, q in zip(first, second))
    dc = c1 - c2
    dh2 = max(da * da + db * db - dc * dc, 0.0)
    return math.sqrt(dl * dl + (dc / (1 + 0.045 * c1)) ** 2 + dh2 / (1 + 0.015 * c1) ** 2)

def contrast(first, second):
    dark, light = sorted([xyz(first)[1], xyz(second)[1]])
    return (light + 0.05) / (dark + 0.05)

for name, code in SWATCHES:
    print(f"{name} lightness {lab(code)[0]:.10f}")
    print(f"{name} hue {hue(lab(code)):.10f}")
for (name, code), (other, other_code) in zip(SWATCHES, SWATCHES[1:]):
    print(f"{name}/{other} difference {delta_e94(lab(code), lab(other_code)):.10f}")
    print(f"{name}/{other} contrast {contrast(code, other_code):.10f}")
