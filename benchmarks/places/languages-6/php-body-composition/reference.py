"""Body fat from tape and calipers, daily energy needs and a twelve-week diet."""
import math

# name, sex, age, kg, height, neck, waist, hip (cm), skinfolds (mm), activity
CLIENTS = [
    ("Ana", "f", 29, 66.4, 168.0, 32.5, 76.0, 99.0, [18.0, 15.5, 24.0], 1.55),
    ("Ben", "m", 44, 94.2, 181.0, 41.0, 101.5, 106.0, [19.0, 31.0, 22.5], 1.375),
    ("Cho", "f", 52, 71.8, 160.5, 34.0, 86.5, 104.0, [24.5, 23.0, 30.0], 1.2),
    ("Dev", "m", 23, 74.0, 176.0, 38.0, 80.0, 94.0, [7.5, 14.0, 11.0], 1.725),
]


def tape_fat(sex, height, neck, waist, hip):
    if sex == "m":
        density = 1.0324 - 0.19077 * math.log10(waist - neck) + 0.15456 * math.log10(height)
    else:
        density = 1.29579 - 0.35004 * math.log10(waist + hip - neck) + 0.221 * math.log10(height)
    return 495 / density - 450


def caliper_fat(sex, age, folds):
    total = sum(folds)
    if sex == "m":
        density = 1.10938 - 0.0008267 * total + 0.0000016 * total ** 2 - 0.0002574 * age
    else:
        density = 1.0994921 - 0.0009929 * total + 0.0000023 * total ** 2 - 0.0001392 * age
    return 495 / density - 450


def daily_energy(lean, activity):
    return (370 + 21.6 * lean) * activity


def diet(fat, lean, activity, weeks):
    intake = max(1400.0, 0.8 * daily_energy(lean, activity))
    for _ in range(weeks):
        deficit = 7 * (daily_energy(lean, activity) - intake)
        lean_share = 10.4 / (10.4 + fat)
        lost = deficit / (1816 * lean_share + 9441 * (1 - lean_share))
        lean -= lost * lean_share
        fat -= lost * (1 - lean_share)
    return fat, lean


def main():
    for name, sex, age, kg, height, neck, waist, hip, folds, activity in CLIENTS:
        tape = tape_fat(sex, height, neck, waist, hip)
        caliper = caliper_fat(sex, age, folds)
        fat = kg * (tape + 2 * caliper) / 300
        lean = kg - fat
        index = lean / (height / 100) ** 2 + 6.1 * (1.8 - height / 100)
        end_fat, end_lean = diet(fat, lean, activity, 12)
        print(f"{name} tape fat: {tape:.9f}")
        print(f"{name} caliper fat: {caliper:.9f}")
        print(f"{name} lean index: {index:.9f}")
        print(f"{name} daily energy: {daily_energy(lean, activity):.9f}")
        print(f"{name} final weight: {end_fat + end_lean:.9f}")


main()
