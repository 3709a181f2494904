"""Preheat, cooling time and hardness of the heat-affected zone for arc welds in steel."""
import math

STEELS = {
    "mild": {"C": 0.17, "Si": 0.35, "Mn": 1.42, "Cr": 0.06, "Cu": 0.18},
    "quenched": {"C": 0.15, "Si": 0.28, "Mn": 1.25, "Cr": 0.55, "Mo": 0.32, "Ni": 0.85},
    "boiler": {"C": 0.13, "Si": 0.22, "Mn": 0.58, "Cr": 0.95, "Mo": 0.48, "Cu": 0.11},
}
EFFICIENCY = {"submerged": 1.0, "mag": 0.8, "tig": 0.6}
# name, steel, process, volts, amps, mm/min, thickness in mm, hydrogen in ml/100 g
JOINTS = [("girder", "mild", "submerged", 31, 580, 470, 42, 7.0),
          ("boom", "quenched", "mag", 27, 245, 310, 14, 4.0),
          ("header", "boiler", "tig", 13, 165, 95, 24, 3.0),
          ("bracket", "mild", "mag", 24, 210, 380, 8, 2.5)]


def carbon_equivalent(steel):
    def e(symbol):
        return steel.get(symbol, 0.0)
    return e("C") + (e("Mn") + e("Mo")) / 10 + (e("Cr") + e("Cu")) / 20 + e("Ni") / 40


def heat_input(process, volts, amps, travel):
    return EFFICIENCY[process] * (volts * amps * 60 / travel) / 1000


def preheat(cet, thickness, hydrogen, heat):
    t = 697 * cet + 160 * math.tanh(thickness / 35) + 62 * hydrogen ** 0.35
    t += (53 * cet - 32) * heat - 328
    return max(t, 20.0)


def cooling_time(heat, start, thickness):
    low, high = 1 / (500 - start), 1 / (800 - start)
    thick = (6700 - 5 * start) * heat * (low - high)
    thin = (4300 - 4.3 * start) * 1e5 * (heat / thickness) ** 2 * (low ** 2 - high ** 2)
    return max(thick, thin)


def hardness(steel, t85):
    weights = {"C": 1.0, "Si": 1 / 11, "Mn": 1 / 8, "Cu": 1 / 9, "Cr": 1 / 5, "Ni": 1 / 17, "Mo": 1 / 6}
    alloy = sum(weights[k] * v for k, v in steel.items())
    lg = math.log10(t85)
    estimate = 2019 * (steel["C"] * (1 - 0.5 * lg) + 0.3 * (alloy - steel["C"])) + 66 * (1 - 0.8 * lg)
    return min(estimate, 802 * steel["C"] + 305)


def main():
    for name, grade, process, volts, amps, travel, thickness, hydrogen in JOINTS:
        steel = STEELS[grade]
        cet = carbon_equivalent(steel)
        heat = heat_input(process, volts, amps, travel)
        start = preheat(cet, thickness, hydrogen, heat)
        t85 = cooling_time(heat, start, thickness)
        for label, value in [("carbon equivalent", cet), ("heat input", heat), ("preheat", start),
                             ("cooling time", t85), ("hardness", hardness(steel, t85))]:
            print(f"{name} {label}: {value:.10f}")


main()
