"""Link budgets of point-to-point microwave hops."""
import math

# name, km, GHz, dish m, mast heights m, obstacle (km, m), antenna heading, far-end bearing
HOPS = [("ridge", 18.5, 7.5, 1.2, (42.0, 55.0), (7.0, 39.0), 359.6, 0.3),
        ("harbour", 6.2, 23.0, 0.6, (25.0, 31.0), (2.5, 12.0), 121.4, 121.0),
        ("valley", 31.0, 11.2, 1.8, (68.0, 47.0), (19.0, 44.0), 0.2, 359.9)]
POWER_DBM = 21.0
BANDWIDTH = 28e6
RAIN_RATE = 32.0

def decibels(ratio):
    return 10 * math.log10(ratio)

def dish_gain(diameter, wavelength, heading, bearing):
    error = (bearing - heading + 180) % 360 - 180
    beamwidth = 70 * wavelength / diameter
    return decibels(0.55 * (math.pi * diameter / wavelength) ** 2) - 12 * (error / beamwidth) ** 2

def knife_edge(km, wavelength, masts, obstacle):
    near, height = obstacle
    far = km - near
    bulge = near * far / (12.74 * 4 / 3)
    sight = masts[0] + (masts[1] - masts[0]) * near / km
    v = (height + bulge - sight) * math.sqrt(2 * km / (wavelength * near * far * 1000))
    if v <= -0.78:
        return 0.0
    return 6.9 + 20 * math.log10(math.sqrt((v - 0.1) ** 2 + 1) + v - 0.1)

def rain_loss(km, ghz):
    specific = 4.21e-5 * ghz ** 2.42 * RAIN_RATE ** (1.41 * ghz ** -0.0779)
    cell = 35 * math.exp(-0.015 * RAIN_RATE)
    return specific * km / (1 + km / cell)

def noise_floor(stages):
    factor, gain = 1.0, 1.0
    for figure_db, gain_db in stages:
        factor += (10 ** (figure_db / 10) - 1) / gain
        gain *= 10 ** (gain_db / 10)
    return decibels(1.380649e-23 * 290 * BANDWIDTH * factor) + 30

floor = noise_floor([(1.2, -1.2), (1.8, 16.0), (8.5, -6.0), (4.0, 30.0)])
print(f"noise floor {floor:.11g}")
for name, km, ghz, dish, masts, obstacle, heading, bearing in HOPS:
    wavelength = 0.299792458 / ghz
    path = 2 * decibels(4 * math.pi * km * 1000 / wavelength)
    path += knife_edge(km, wavelength, masts, obstacle)
    gains = dish_gain(dish, wavelength, heading, bearing) + dish_gain(dish, wavelength, 0, 0)
    snr = POWER_DBM + gains - path - floor
    wet = snr - rain_loss(km, ghz)
    print(f"{name} path loss {path:.11g}")
    print(f"{name} clear snr {snr:.11g}")
    print(f"{name} rain snr {wet:.11g}")
    print(f"{name} rain capacity {BANDWIDTH * math.log2(1 + 10 ** (wet / 10)) / 1e6:.11g}")
