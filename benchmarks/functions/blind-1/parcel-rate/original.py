import math


def parcel_rate(sides_cm: list[float], weight_kg: float, rate_per_kg: float) -> float:
    if len(sides_cm) != 3 or min(sides_cm) <= 0 or weight_kg <= 0:
        raise ValueError("need three positive sides and a positive weight")
    short, middle, longest = sorted(sides_cm)
    billable = math.ceil(max(weight_kg, short * middle * longest / 5000))
    price = 4.5 + billable * rate_per_kg
    if longest > 120:
        price += 18
    if weight_kg > 25:
        price += 12
    return price
