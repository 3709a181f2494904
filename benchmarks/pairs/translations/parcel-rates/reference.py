ZONES = ["local", "national", "island", "abroad"]
WEIGHTS = [350, 1200, 4800, 9050, 17500, 26000]


def price(zone, grams):
    steps = (grams + 499) // 500
    cents = 420
    if zone == "local":
        cents += steps * 85
    elif zone == "national":
        cents += steps * 160 + 150
    elif zone == "island":
        cents += steps * 245 + 900
    elif zone == "abroad":
        cents += steps * 510 + 1750
    if grams > 15000:
        cents += cents * 12 // 100
    return cents


def main():
    grand = 0
    for zone in ZONES:
        subtotal = 0
        for grams in WEIGHTS:
            cents = price(zone, grams)
            subtotal += cents
            print(f"{zone} grams {grams} cents {cents}")
        print(f"{zone} subtotal {subtotal}")
        grand += subtotal
    print(f"total {grand}")


main()
