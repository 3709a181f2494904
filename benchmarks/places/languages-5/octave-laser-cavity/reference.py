"""Gaussian mode of a folded laser cavity and its coupling into a fibre. Lengths are in mm."""
import math

WAVELENGTH = 1.064e-3
FOLD_RADIUS, FOLD_ANGLE, END_RADIUS = 200.0, 9.0, 500.0
CRYSTAL_LENGTH, CRYSTAL_INDEX = 12.0, 1.82
FIBRE_WAIST = 0.021


def product(elements):
    a, b, c, d = 1.0, 0.0, 0.0, 1.0
    for e, f, g, h in elements:
        a, b, c, d = e * a + f * c, e * b + f * d, g * a + h * c, g * b + h * d
    return a, b, c, d


def gap(length):
    return 1.0, length, 0.0, 1.0


def lens(focal):
    return 1.0, 0.0, -1 / focal, 1.0


def round_trip(plane, thermal):
    tilt = math.cos(math.radians(FOLD_ANGLE))
    fold = FOLD_RADIUS / 2 * (tilt if plane == "tangential" else 1 / tilt)
    half = gap(CRYSTAL_LENGTH / 2 / CRYSTAL_INDEX)
    arm = [gap(35.0), half, lens(thermal), half, gap(78.0), lens(fold), gap(310.0)]
    return product(arm + [lens(END_RADIUS / 2)] + arm[::-1])


def eigenmode(matrix):
    a, b, _, d = matrix
    m = (a + d) / 2
    return m, 1 / complex((d - a) / (2 * b), -math.sqrt(1 - m * m) / abs(b))


def spot(q):
    return math.sqrt(-WAVELENGTH / (math.pi * (1 / q).imag))


def coupling(q):
    a, b, c, d = product([gap(150.0), lens(25.0), gap(28.5)])
    arriving = (a * q + b) / (c * q + d)
    fibre = 1j * math.pi * FIBRE_WAIST ** 2 / WAVELENGTH
    return 2 * math.sqrt(arriving.imag * fibre.imag) / abs(arriving - fibre.conjugate())


for thermal in (900, 450, 250):
    efficiency = 1.0
    for plane in ("tangential", "sagittal"):
        m, q = eigenmode(round_trip(plane, thermal))
        efficiency *= coupling(q)
        print(f"f {thermal} {plane} stability: {m:.12f}")
        print(f"f {thermal} {plane} waist um: {1000 * spot(q):.9f}")
        print(f"f {thermal} {plane} gouy deg: {math.degrees(math.acos(m)):.9f}")
    print(f"f {thermal} fibre loss dB: {-10 * math.log10(efficiency):.11f}")
