def order_total(list_prices, specials, basket):
    prices = {**list_prices, **specials}
    total, unknown = 0, []
    for item in basket:
        if item in prices:
            total += prices[item]
        else:
            unknown.append(item)
    return {"total": total, "unknown": unknown}
