import math


def price(spot, strike, rate, volatility, months, steps, american):
    dt = months / 12 / steps
    up = math.exp(volatility * math.sqrt(dt))
    down = 1 / up
    chance = (math.exp(rate * dt) - down) / (up - down)
    discount = math.exp(-rate * dt)

    def payoff(level, rises):
        return max(strike - spot * up ** rises * down ** (level - rises), 0.0)

    values = [payoff(steps, j) for j in range(steps + 1)]
    for level in range(steps - 1, -1, -1):
        for j in range(level + 1):
            held = discount * (chance * values[j + 1] + (1 - chance) * values[j])
            values[j] = max(held, payoff(level, j)) if american else held
    return values[0]


for strike in (95, 108):
    european = price(101.5, strike, 0.045, 0.27, 15, 9, False)
    american = price(101.5, strike, 0.045, 0.27, 15, 9, True)
    print(f"european_{strike} {european:.9f}")
    print(f"premium_{strike} {american - european:.9f}")
