import math

BROOD_DAYS = 21
START = {"hive": 9000.0, "foragers": 3500.0, "honey": 6200.0}
HARVEST_DAYS = {70, 115}


def bloom(day):
    spring = math.exp(-((day - 45) / 22) ** 2)
    summer = 0.7 * math.exp(-((day - 105) / 18) ** 2)
    return 0.15 + spring + summer


def eggs_laid(day, hive, honey):
    season = math.sin(math.pi * (day + 30) / 220)
    fed = honey ** 2 / (honey ** 2 + 1500.0 ** 2)
    return 1800 * season * fed * hive / (hive + 5000)


def recruitment(hive, foragers):
    return max(0.0, 0.22 - 0.65 * foragers / (hive + foragers)) * hive


def simulate(mortality, days):
    hive, foragers, honey = START["hive"], START["foragers"], START["honey"]
    brood = [420.0] * BROOD_DAYS
    crop = 0.0
    sizes = []
    for day in range(1, days + 1):
        emerging = brood.pop(0) * 0.92
        brood.append(eggs_laid(day, hive, honey))
        recruits = recruitment(hive, foragers)
        eaten = 0.007 * (hive + foragers) + 0.009 * sum(brood)
        honey = max(0.0, honey + 0.21 * bloom(day) * foragers - eaten)
        hive += emerging - recruits
        foragers += recruits - mortality * foragers
        if day in HARVEST_DAYS:
            taken = 0.6 * max(0.0, honey - 8000)
            honey -= taken
            crop += taken
        sizes.append(hive + foragers)
    return sizes, honey, crop


def main():
    for name, mortality in [("healthy", 0.11), ("stressed", 0.16), ("sprayed", 0.24)]:
        sizes, honey, crop = simulate(mortality, 150)
        late = sum(sizes[-14:]) / 14
        print(f"{name} peak {max(sizes):.7f}")
        print(f"{name} late {late:.7f}")
        print(f"{name} stores {honey:.8f}")
        print(f"{name} crop {crop:.8f}")


main()
