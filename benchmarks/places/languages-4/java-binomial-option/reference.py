"""Cox-Ross-Rubinstein prices of puts and calls."""
import math

SPOT = 102.5
RATE = 0.045
DIVIDEND = 0.02
DAYS = 270
STEPS = 60


def payoff(price, strike, is_call):
    return max(price - strike if is_call else strike - price, 0.0)


def value(strike, vol, is_call, american):
    dt = DAYS / 365 / STEPS
    up = math.exp(vol * math.sqrt(dt))
    p = (math.exp((RATE - DIVIDEND) * dt) - 1 / up) / (up - 1 / up)
    discount = math.exp(-RATE * dt)
    level = [payoff(SPOT * up ** (2 * j - STEPS), strike, is_call) for j in range(STEPS + 1)]
    for n in reversed(range(STEPS)):
        level = [discount * (p * level[j + 1] + (1 - p) * level[j]) for j in range(n + 1)]
        if american:
            level = [max(v, payoff(SPOT * up ** (2 * j - n), strike, is_call))
                     for j, v in enumerate(level)]
    return level[0]


def smile(strike):
    m = math.log(strike / SPOT)
    return 0.24 - 0.1 * m + 0.6 * m * m


def main():
    for strike in range(80, 121, 10):
        vol = smile(strike)
        print(f"strike {strike} vol: {vol}")
        print(f"strike {strike} call: {value(strike, vol, True, False)}")
        print(f"strike {strike} put: {value(strike, vol, False, False)}")
        print(f"strike {strike} american put: {value(strike, vol, False, True)}")


main()
