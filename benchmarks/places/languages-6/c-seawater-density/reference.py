"""Surface-referenced density and stability of a CTD cast (EOS-80)."""
import math

# depth (m), temperature (deg C), practical salinity
CAST = [(2, 18.42, 35.11), (15, 18.37, 35.12), (32, 18.05, 35.16), (55, 15.61, 35.34),
        (90, 13.20, 35.41), (140, 13.31, 35.38), (220, 10.74, 35.19), (400, 7.93, 34.88)]
GRAVITY = 9.80665


def poly(coeffs, x):
    return sum(c * x ** k for k, c in enumerate(coeffs))


def density(t, s):
    pure = poly([999.842594, 6.793952e-2, -9.09529e-3, 1.001685e-4, -1.120083e-6, 6.536332e-9], t)
    a = poly([0.824493, -4.0899e-3, 7.6438e-5, -8.2467e-7, 5.3875e-9], t)
    b = poly([-5.72466e-3, 1.0227e-4, -1.6546e-6], t)
    return pure + a * s + b * s ** 1.5 + 4.8314e-4 * s * s


def expansion(t, s):
    h = 0.5
    rho = density(t, s)
    alpha = -(density(t + h, s) - density(t - h, s)) / (2 * h * rho)
    beta = (density(t, s + h) - density(t, s - h)) / (2 * h * rho)
    return alpha, beta


def layer(upper, lower):
    (z0, t0, s0), (z1, t1, s1) = upper, lower
    alpha, beta = expansion((t0 + t1) / 2, (s0 + s1) / 2)
    thermal = alpha * (t0 - t1) / (z1 - z0)
    haline = beta * (s0 - s1) / (z1 - z0)
    turner = math.degrees(math.atan2(thermal + haline, thermal - haline))
    return GRAVITY * (thermal - haline), turner


def mixed_layer_depth(sigmas, step):
    target = sigmas[0] + step
    for i in range(1, len(CAST)):
        if sigmas[i] >= target:
            share = (target - sigmas[i - 1]) / (sigmas[i] - sigmas[i - 1])
            return CAST[i - 1][0] + share * (CAST[i][0] - CAST[i - 1][0])
    return CAST[-1][0]


def main():
    sigmas = [density(t, s) - 1000 for _, t, s in CAST]
    for (z, _, _), sigma in zip(CAST, sigmas):
        print(f"sigma at {z} m: {sigma:.10g}")
    speed = 0.0
    for upper, lower in zip(CAST, CAST[1:]):
        n2, turner = layer(upper, lower)
        cph = math.sqrt(max(n2, 0.0)) * 3600 / (2 * math.pi)
        speed += math.sqrt(max(n2, 0.0)) * (lower[0] - upper[0]) / math.pi
        print(f"below {upper[0]} m: cph {cph:.10g} turner {turner:.10g}")
    print(f"mixed layer depth: {mixed_layer_depth(sigmas, 0.125):.10g}")
    print(f"internal wave speed: {speed:.10g}")


main()
