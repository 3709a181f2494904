"""Surface fluxes from a short burst of sonic anemometer samples."""
import math

U = [3.1, 3.8, 2.6, 2.9, 4.2, 3.5, 2.4, 3.0, 3.9, 2.7, 3.3, 3.6]
V = [1.2, 0.8, 1.5, 1.1, 0.9, 1.6, 1.3, 0.7, 1.0, 1.4, 1.8, 0.6]
W = [0.12, -0.21, 0.44, 0.25, -0.33, 0.02, 0.51, 0.08, -0.18, 0.37, 0.15, -0.09]
TEMP = [21.4, 21.0, 21.9, 21.6, 20.8, 21.3, 22.1, 21.5, 21.1, 21.8, 21.4, 21.2]
CO2 = [16.41, 16.43, 16.40, 16.42, 16.45, 16.37, 16.40, 16.47, 16.43, 16.36, 16.41, 16.44]
HEIGHT, PRESSURE = 4.5, 98700.0


def mean(xs):
    return sum(xs) / len(xs)


def covariance(a, b):
    ma, mb = mean(a), mean(b)
    return sum((x - ma) * (y - mb) for x, y in zip(a, b)) / (len(a) - 1)


def rotate(a, b):
    angle = math.atan2(mean(b), mean(a))
    c, s = math.cos(angle), math.sin(angle)
    along = [x * c + y * s for x, y in zip(a, b)]
    across = [y * c - x * s for x, y in zip(a, b)]
    return along, across, math.degrees(angle)


def best_lag(w, scalar, longest):
    found = [(lag, covariance(w[:len(w) - lag], scalar[lag:])) for lag in range(longest + 1)]
    return max(found, key=lambda pair: abs(pair[1]))


def stability_correction(zeta):
    if zeta >= 0:
        return -5 * zeta
    x = (1 - 16 * zeta) ** 0.25
    return 2 * math.log((1 + x) / 2) + math.log((1 + x * x) / 2) - 2 * math.atan(x) + math.pi / 2


def main():
    u, v, yaw = rotate(U, V)
    u, w, pitch = rotate(u, W)
    kelvin = mean(TEMP) + 273.15
    density = PRESSURE / (287.05 * kelvin)
    friction = math.hypot(covariance(u, w), covariance(v, w)) ** 0.5
    heat = covariance(w, TEMP)
    obukhov = -friction ** 3 * kelvin / (0.4 * 9.81 * heat)
    psi = stability_correction(HEIGHT / obukhov)
    roughness = HEIGHT * math.exp(-0.4 * mean(u) / friction - psi)
    lag, flux = best_lag(w, CO2, 3)
    for label, value in [("yaw", yaw), ("pitch", pitch), ("friction_velocity", friction),
                         ("sensible_heat", density * 1005 * heat), ("obukhov_length", obukhov),
                         ("psi", psi), ("roughness", roughness), ("co2_flux", flux * 1000)]:
        print(f"{label} {value:.11f}")
    print(f"co2_lag {lag}")


main()
