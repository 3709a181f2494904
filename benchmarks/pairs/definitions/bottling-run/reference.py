"""How many bottles each vat fills, and what is left over."""

VATS = [
    ("elderflower", 48.0, 0.2, 1.85),
    ("ginger", 112.5, 0.75, 4.4),
    ("raspberry", 66.0, 0.33, 2.3),
    ("lemon", 90.4, 0.5, 2.95),
    ("blackcurrant", 35.0, 0.1, 1.2),
    ("rhubarb", 57.3, 0.7, 4.15),
    ("apple", 132.0, 1.1, 5.25),
]
PER_CASE = 12


def plan(litres, size):
    bottles = int(litres // size)
    cases, loose = divmod(bottles, PER_CASE)
    return bottles, cases, loose, litres - bottles * size


takings = 0.0
for flavour, litres, size, price in VATS:
    bottles, cases, loose, left = plan(litres, size)
    takings += bottles * price
    print(f"{flavour}: {bottles} bottles, {cases} cases and {loose} loose, {left} l left")
print(f"takings: {takings}")
