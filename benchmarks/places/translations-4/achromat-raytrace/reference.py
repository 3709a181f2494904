SURFACES = [(61.5, 6.0, "crown"), (-44.6, 2.5, "flint"), (-129.9, 0.0, "air")]
CAUCHY = {"crown": (1.5046, 0.0042), "flint": (1.6432, 0.0102), "air": (1.0, 0.0)}
LINES = {"blue": 0.4861, "yellow": 0.5876, "red": 0.6563}


def index(glass, wavelength):
    a, b = CAUCHY[glass]
    return a + b / wavelength ** 2


def trace(wavelength):
    height, slope, n_in = 1.0, 0.0, 1.0
    for radius, thickness, glass in SURFACES:
        n_out = index(glass, wavelength)
        slope -= height * (n_out - n_in) / radius
        height += slope * thickness / n_out
        n_in = n_out
    return -1 / slope, -height / slope


back = {}
for colour, wavelength in LINES.items():
    focal, back[colour] = trace(wavelength)
    print(f"{colour} focal length:", focal)
    print(f"{colour} back focus:", back[colour])
print("axial colour:", back["blue"] - back["red"])
