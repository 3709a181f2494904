PRICES = [
    41.2, 42.7, 43.9, 43.1, 44.8, 46.3, 45.2, 43.6,
    42.1, 41.7, 43.3, 45.9, 47.4, 46.8, 44.2, 43.5,
]
FEE = 0.002


def trailing_mean(day, span):
    window = PRICES[max(0, day - span + 1):day + 1]
    return sum(window) / len(window)


cash, shares = 1000.0, 0.0
for day, price in enumerate(PRICES):
    signal = trailing_mean(day, 2) - trailing_mean(day, 5)
    if signal > 0 and shares == 0:
        shares = cash * (1 - FEE) / price
        cash = 0.0
        print(f"buy day {day} shares {shares:.3f}")
    elif signal < 0 and shares > 0:
        cash = shares * price * (1 - FEE)
        shares = 0.0
        print(f"sell day {day} cash {cash:.2f}")
print(f"final {cash + shares * PRICES[-1]:.2f}")
