"""Output of a photovoltaic module from the single-diode model."""
import math

BOLTZMANN_EV = 8.617333e-5
CELLS, IDEALITY, BAND_GAP = 60, 1.08, 1.121
LIGHT_REF, DARK_REF, ALPHA = 9.42, 7.5e-10, 0.0047
SERIES, SHUNT_REF = 0.31, 420.0
T_REF, NOCT, AREA = 298.15, 45.0, 1.64
# name, irradiance (W/m2), air temperature (C), hours a year
WEATHER = [("dawn", 140.0, 6.0, 1150), ("cloud", 380.0, 14.0, 1300),
           ("clear", 820.0, 21.0, 640), ("peak", 1040.0, 34.0, 170)]
STEPS = 80


def operating_state(irradiance, air):
    kelvin = air + 273.15 + (NOCT - 20) * irradiance / 800
    light = irradiance / 1000 * (LIGHT_REF + ALPHA * (kelvin - T_REF))
    activation = BAND_GAP / BOLTZMANN_EV * (1 / T_REF - 1 / kelvin)
    dark = DARK_REF * (kelvin / T_REF) ** 3 * math.exp(activation)
    return light, dark, IDEALITY * CELLS * BOLTZMANN_EV * kelvin, SHUNT_REF * 1000 / irradiance


def current(state, volts):
    light, dark, thermal, shunt = state
    amps = light
    for _ in range(25):
        junction = volts + amps * SERIES
        diode = dark * math.exp(junction / thermal)
        residual = light - (diode - dark) - junction / shunt - amps
        amps += residual / (1 + SERIES * (diode / thermal + 1 / shunt))
    return amps


def open_circuit(state):
    light, dark, thermal, shunt = state
    volts = 0.0
    for _ in range(12):
        volts = thermal * math.log1p((light - volts / shunt) / dark)
    return volts


def maximum_power(state, voc):
    step = voc / STEPS
    watts = [k * step * current(state, k * step) for k in range(STEPS + 1)]
    best = watts.index(max(watts))
    before, top, after = watts[best - 1:best + 2]
    shift = (before - after) / (2 * (before - 2 * top + after))
    volts = (best + shift) * step
    return volts, volts * current(state, volts)


energy = sunlight = 0.0
for name, irradiance, air, hours in WEATHER:
    state = operating_state(irradiance, air)
    voc = open_circuit(state)
    vmp, pmp = maximum_power(state, voc)
    energy += pmp * hours
    sunlight += irradiance * AREA * hours
    print(f"{name} voc: {voc:.9f}")
    print(f"{name} vmp: {vmp:.9f}")
    print(f"{name} power: {pmp:.8f}")
    print(f"{name} fill factor: {pmp / (voc * current(state, 0.0)):.10f}")
print(f"annual kWh: {energy / 1000:.8f}")
print(f"efficiency percent: {100 * energy / sunlight:.9f}")
