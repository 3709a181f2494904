import math


def shipping_quote(parcel):
    fees = {"tracking": 1.5, "insurance": 4, "signature": 2.25}
    extras = parcel.get("extras") or ["tracking"]
    price = 4.5 + 1.25 * math.ceil(parcel["weight"])
    for extra in extras:
        price += fees.get(extra, 0)
    return price
