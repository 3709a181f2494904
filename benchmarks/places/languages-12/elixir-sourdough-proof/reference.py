"""Yeast, lactic bacteria and gas in a sourdough from mixing to the oven."""
import math

# name, room temperature, hours, share of the gas kept by the handling before it
STAGES = [("bulk", 26.0, 4.5, 1.0), ("bench", 22.0, 0.75, 0.55), ("retard", 5.0, 12.0, 0.7), ("proof", 28.0, 1.5, 0.95)]
# lowest, best and highest temperature, and the best growth rate per hour
YEAST = (4.0, 27.0, 36.0, 0.42)
LACTIC = (3.0, 32.0, 41.0, 0.68)
DT = 0.25


def growth(microbe, t):
    low, best, high, peak = microbe
    if not low < t < high:
        return 0.0
    top = (t - high) * (t - low) ** 2
    bottom = (best - low) * ((best - low) * (t - best) - (best - high) * (best + low - 2.0 * t))
    return peak * top / bottom


def acidity(acid):
    return 3.6 + 2.3 / (1.0 + (acid / 28.0) ** 1.4)


def mix_temperature(parts):
    heat = sum(grams * capacity * t for grams, capacity, t in parts)
    return heat / sum(grams * capacity for grams, capacity, _ in parts) + 2.5


def step(d, room):
    food = d["sugar"] / (d["sugar"] + 4.0)
    tolerance = min(1.0, (acidity(d["acid"]) - 3.6) / 1.2)
    new_yeast = d["yeast"] * growth(YEAST, d["temp"]) * food * DT
    new_lactic = d["lactic"] * growth(LACTIC, d["temp"]) * food * tolerance * DT
    d["gas"] += 0.21 * new_yeast + 0.03 * new_lactic - 0.06 * d["gas"] ** 2 * DT
    d["sugar"] += 0.35 * 2.0 ** ((d["temp"] - 25.0) / 10.0) * DT - 0.9 * new_yeast - 0.4 * new_lactic
    d["acid"] += 3.8 * new_lactic
    d["yeast"] += new_yeast
    d["lactic"] += new_lactic
    d["temp"] = room + (d["temp"] - room) * math.exp(-DT / 1.6)


def main():
    temp = mix_temperature([(900, 1.8, 19.0), (650, 4.18, 27.0), (180, 3.0, 24.0)])
    print(f"mixed_temperature {temp:.11f}")
    dough = {"temp": temp, "yeast": 1.0, "lactic": 1.0, "sugar": 18.0, "acid": 6.0, "gas": 0.0}
    for name, room, hours, kept in STAGES:
        dough["gas"] *= kept
        for _ in range(round(hours / DT)):
            step(dough, room)
        print(f"{name} temperature {dough['temp']:.11f}")
        print(f"{name} ph {acidity(dough['acid']):.11f}")
        print(f"{name} sugar {dough['sugar']:.11f}")
        print(f"{name} rise_percent {100.0 * dough['gas']:.11f}")
        print(f"{name} yeast_doublings {math.log2(dough['yeast']):.11f}")


main()
