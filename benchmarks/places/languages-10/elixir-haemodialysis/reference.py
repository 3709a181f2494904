"""Urea removal in haemodialysis, with a two-pool model of the patient."""
import math

# name, sex, age, height cm, weight kg, blood flow ml/min, minutes, fluid removed l, urea mmol/l
PATIENTS = [("ames", "m", 61, 176.0, 82.5, 350.0, 240, 2.6, 24.0),
            ("bose", "f", 48, 161.0, 58.0, 280.0, 210, 1.7, 21.5),
            ("cruz", "m", 74, 169.0, 67.2, 310.0, 225, 3.1, 27.8)]
KOA, DIALYSATE, TRANSFER, GENERATION = 820.0, 500.0, 0.75, 0.21


def body_water(sex, age, height, weight):
    if sex == "m":
        return 2.447 - 0.09516 * age + 0.1074 * height + 0.3362 * weight
    return -2.097 + 0.1069 * height + 0.2466 * weight


def clearance(blood_flow):
    water_flow = 0.86 * blood_flow
    ratio = water_flow / DIALYSATE
    e = math.exp(KOA / water_flow * (1 - ratio))
    return water_flow * (e - 1) / (e - ratio) / 1000


def advance(state, minutes, k, drain):
    outer, inner, v_outer, v_inner = state
    for _ in range(minutes):
        flux = TRANSFER * (inner - outer)
        mass = outer * v_outer + flux + GENERATION - (k + drain) * outer
        v_outer -= drain
        outer = mass / v_outer
        inner -= flux / v_inner
    return outer, inner, v_outer, v_inner


def daugirdas(ratio, hours, removed, weight):
    return -math.log(ratio - 0.008 * hours) + (4 - 3.5 * ratio) * removed / weight


def main():
    for name, sex, age, height, weight, flow, minutes, removed, urea in PATIENTS:
        water = body_water(sex, age, height, weight)
        k = clearance(flow)
        start = (urea, urea, water / 3 + removed, 2 * water / 3)
        end = advance(start, minutes, k, removed / minutes)
        rested = advance(end, 45, 0.0, 0.0)
        print(f"{name}_water {water:.10f}")
        print(f"{name}_clearance {k:.10f}")
        print(f"{name}_post_urea {end[0]:.10f}")
        print(f"{name}_rebound {100 * (rested[0] - end[0]) / end[0]:.10f}")
        print(f"{name}_ktv {daugirdas(end[0] / urea, minutes / 60, removed, weight):.10f}")


main()
