"""Scale recipes for a party and work out the shopping."""
GRAMS = {"g": 1, "oz": 28, "lb": 454, "cup": 240, "tbsp": 15, "tsp": 5}
RECIPES = [
    ("pancakes", 4, 18, "1 1/2 cup Flour; 3 tbsp sugar; 1 1/4 cup milk; 2 oz butter"),
    ("shortbread", 12, 30, "3/4 lb flour; 225 g Butter; 1/2 cup sugar; 1/2 tsp salt"),
    ("risotto", 6, 21, "1 lb rice; 3 tbsp butter; 3 1/2 oz parmesan; 1 1/2 tsp salt"),
    ("pudding", 8, 20, "2/3 cup Rice; 4 cup milk; 85 g sugar; 1 tsp vanilla"),
]
PANTRY = {"flour": 600, "sugar": 900, "salt": 250, "rice": 150, "butter": 110}
PACKS = {
    "flour": (1000, 139), "sugar": (500, 95), "milk": (1000, 118), "butter": (250, 245),
    "salt": (750, 65), "rice": (500, 210), "parmesan": (200, 430), "vanilla": (38, 375),
}


def quantity(words):
    num, den = 0, 1
    for word in words:
        top, _, bottom = word.partition("/")
        n, d = int(top), int(bottom or 1)
        num, den = num * d + n * den, den * d
    return num, den


def scale(text, serves, guests):
    out = {}
    for entry in text.split("; "):
        *amount, unit, name = entry.split()
        num, den = quantity(amount)
        out[name.lower()] = num * GRAMS[unit] * guests // (den * serves)
    return out


def packs_to_buy(name, grams):
    short = max(0, grams - PANTRY.get(name, 0))
    size = PACKS[name][0]
    return (short + size - 1) // size


def main():
    needed = {}
    for title, serves, guests, text in RECIPES:
        scaled = scale(text, serves, guests)
        print(f"batch_{title} {sum(scaled.values())}")
        for name, grams in scaled.items():
            needed[name] = needed.get(name, 0) + grams
    bill = leftover = heavy_bag = 0
    ordered = sorted(needed.items(), key=lambda item: -item[1])
    for place, (name, grams) in enumerate(ordered):
        size, price = PACKS[name]
        count = packs_to_buy(name, grams)
        bill += count * price
        leftover += PANTRY.get(name, 0) + count * size - grams
        if place < 3:
            heavy_bag += count * size
        print(f"grams_{name} {grams}")
        print(f"packs_{name} {count}")
    print(f"bill_cents {bill}")
    print(f"leftover_grams {leftover}")
    print(f"heavy_bag_grams {heavy_bag}")


main()
