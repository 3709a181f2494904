"""Antibiotic doses adjusted for body size and kidney function."""
import math

# id, female, age, height in cm, weight in kg, serum creatinine
PATIENTS = [
    ("adams", False, 54, 181, 84.0, 1.1),
    ("baker", True, 71, 158, 92.5, 1.4),
    ("chen", True, 33, 167, 52.0, 0.5),
    ("diaz", False, 82, 170, 69.0, 2.3),
    ("evans", False, 45, 176, 131.0, 0.9),
]
INTERVALS = [8, 12, 18, 24, 36, 48]
INFUSION = 1.5


def dosing_weight(female, height, weight):
    ideal = (45.5 if female else 50.0) + 2.3 * (height / 2.54 - 60)
    if weight > 1.2 * ideal:
        return ideal + 0.4 * (weight - ideal)
    return min(weight, ideal)


def creatinine_clearance(female, age, weight, creatinine):
    value = (140 - age) / 72 * weight / max(creatinine, 0.7)
    return value * 0.85 if female else value


def peak_per_mg(k, volume, tau):
    rise = 1 - math.exp(-k * INFUSION)
    return rise / (INFUSION * k * volume * (1 - math.exp(-k * tau)))


def regimen(k, volume):
    wanted = math.log(32 / 13) / k + INFUSION
    tau = min(INTERVALS, key=lambda hours: abs(hours - wanted))
    dose = 250 * math.floor(32 / peak_per_mg(k, volume, tau) / 250 + 0.5)
    return tau, dose


def main():
    for name, female, age, height, weight, creatinine in PATIENTS:
        size = dosing_weight(female, height, weight)
        crcl = creatinine_clearance(female, age, size, creatinine)
        k = 0.00083 * crcl + 0.0044
        volume = 0.7 * weight
        tau, dose = regimen(k, volume)
        peak = dose * peak_per_mg(k, volume, tau)
        trough = peak * math.exp(-k * (tau - INFUSION))
        auc = dose * (24 / tau) / (k * volume)
        print(f"{name} clearance {crcl:.11g}")
        print(f"{name} interval {tau}")
        print(f"{name} dose {dose}")
        print(f"{name} peak {peak:.11g}")
        print(f"{name} trough {trough:.11g}")
        print(f"{name} auc {auc:.11g}")


main()
