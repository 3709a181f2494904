import math

ETHANOL_DENSITY = 0.789
# name, litres, alcohol by volume, previous fills, warehouse humidity, years
CASKS = [("barrel", 200.0, 0.635, 0, 0.62, 8), ("hogshead", 250.0, 0.68, 1, 0.84, 12),
         ("butt", 500.0, 0.605, 2, 0.78, 18), ("quarter", 125.0, 0.70, 0, 0.55, 5)]
QUARTER_CELSIUS = [4.5, 11.0, 16.5, 8.0]


def wood_area(litres):
    return 5.7 * (litres / 1000) ** (2 / 3)


def mature(litres, abv, fills, humidity, years):
    ethanol, water = litres * abv, litres * (1 - abv)
    area = wood_area(litres)
    reserve = 410.0 * area * 0.55 ** fills
    extract = 0.0
    for quarter in range(4 * years):
        pace = 2 ** ((QUARTER_CELSIUS[quarter % 4] - 10) / 12)
        strength = ethanol / (ethanol + water)
        drawn = reserve * (1 - math.exp(-0.045 * pace * (1.3 - strength)))
        ethanol -= 0.62 * area * pace * strength
        water -= 2.1 * area * pace * (1 - strength) * (1 - humidity)
        reserve -= drawn
        extract += drawn
    return ethanol, water, extract


def bottle(ethanol, extract):
    volume = ethanol / 0.46
    return math.floor(volume * 0.985 / 0.7), extract / volume


def main():
    batches = []
    for name, litres, abv, fills, humidity, years in CASKS:
        ethanol, water, extract = mature(litres, abv, fills, humidity, years)
        share = 100 * (1 - ((ethanol + water) / litres) ** (1 / years))
        bottles, oak = bottle(ethanol, extract)
        batches.append((bottles, oak, ethanol))
        print(f"{name} strength {100 * ethanol / (ethanol + water):.10f}")
        print(f"{name} yearly_loss {share:.10f}")
        print(f"{name} oak {oak:.10f}")
        print(f"{name} bottles {bottles}")
    vatted = sorted(batches, key=lambda b: -b[1])[:3]
    print(f"vatting oak {sum(b[0] * b[1] for b in vatted) / sum(b[0] for b in vatted):.10f}")
    print(f"vatting ethanol_kg {ETHANOL_DENSITY * sum(b[2] for b in vatted):.10f}")


main()
