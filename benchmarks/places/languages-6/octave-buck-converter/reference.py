"""Losses and junction temperature of a diode-rectified buck converter."""
import math

V_IN, V_OUT, FREQ, INDUCTANCE, CAPACITANCE = 24.0, 5.0, 350e3, 12e-6, 47e-6
R_ON, R_COIL, ESR, V_DIODE = 0.042, 0.028, 0.011, 0.45
T_RISE, T_FALL, GATE_CHARGE, V_GATE = 14e-9, 9e-9, 11e-9, 7.5
THETA_JA, AMBIENT = 62.0, 40.0
LOADS = [0.1, 0.35, 1.2, 3.0, 5.5]


def waveform(load):
    duty = (V_OUT + V_DIODE) / (V_IN + V_DIODE)
    swing = (V_IN - V_OUT) * duty / (INDUCTANCE * FREQ)
    if load >= swing / 2:
        return duty, 1 - duty, load - swing / 2, load + swing / 2
    scale = math.sqrt(2 * load / swing)
    return duty * scale, (1 - duty) * scale, 0.0, swing * scale


def mean_square(low, high):
    return (low * low + low * high + high * high) / 3


def heat_switch(square, switching):
    junction = AMBIENT
    for _ in range(12):
        resistance = R_ON * ((junction + 273.15) / 298.15) ** 2.3
        loss = square * resistance + switching
        junction = AMBIENT + THETA_JA * loss
    return loss, junction


def operate(load):
    on, off, low, high = waveform(load)
    square = mean_square(low, high)
    switching = 0.5 * V_IN * FREQ * (low * T_RISE + high * T_FALL)
    switch, junction = heat_switch(on * square, switching)
    diode = V_DIODE * off * (low + high) / 2
    coil = R_COIL * (on + off) * square + 0.031 * (high - low) ** 2.2
    capacitor = ESR * ((on + off) * square - load ** 2)
    lost = switch + diode + coil + capacitor + GATE_CHARGE * V_GATE * FREQ
    ripple = (high - low) * math.hypot(ESR, 1 / (8 * FREQ * CAPACITANCE))
    return on, 100 * V_OUT * load / (V_OUT * load + lost), junction, 1000 * ripple


def main():
    efficiencies = []
    for i, load in enumerate(LOADS, 1):
        on, efficiency, junction, ripple = operate(load)
        efficiencies.append(efficiency)
        print(f"point {i} duty {on:.11g}")
        print(f"point {i} efficiency {efficiency:.11g}")
        print(f"point {i} junction {junction:.11g}")
        print(f"point {i} ripple {ripple:.11g}")
    mean = sum(efficiencies) / len(efficiencies)
    spread = math.sqrt(sum((e - mean) ** 2 for e in efficiencies) / len(efficiencies))
    print(f"best load {LOADS[efficiencies.index(max(efficiencies))]:.11g}")
    print(f"efficiency spread {spread:.11g}")


main()
