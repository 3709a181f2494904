import math

# name, radius in mm, height in mm, diffusivity in mm2/s, filling temperature in C
CANS = [("tuna", 42, 39, 0.142, 35.0), ("soup", 33, 101, 0.165, 72.0), ("pumpkin", 41, 113, 0.158, 80.0)]
COME_UP, RETORT, WATER, STEP = 8, 118.5, 22.0, 0.5


def heating_rate(radius, height, diffusivity):
    decay = diffusivity * ((2.4048 / radius) ** 2 + (math.pi / height) ** 2)
    return math.log(10) / decay / 60


def retort_temperature(minute, hold):
    if minute < COME_UP:
        return 60 + (RETORT - 60) * minute / COME_UP
    if minute < COME_UP + hold:
        return RETORT
    return max(WATER, RETORT - 15 * (minute - COME_UP - hold))


def core_history(fh, start, hold):
    outer = core = start
    history = [core]
    slow, fast = 1 - 10 ** (-STEP / fh), 1 - 10 ** (-STEP / (0.4 * fh))
    for i in range(int((COME_UP + hold + 40) / STEP)):
        outer += fast * (retort_temperature(i * STEP, hold) - outer)
        core += slow * (outer - core)
        history.append(core)
    return history


def equivalent_minutes(history, reference, z):
    rates = [10 ** ((t - reference) / z) for t in history]
    return STEP * (sum(rates) - (rates[0] + rates[-1]) / 2)


def shortest_hold(fh, start, target):
    low, high = 0, 240
    while low < high:
        mid = (low + high) // 2
        if equivalent_minutes(core_history(fh, start, mid), 121.1, 10.0) >= target:
            high = mid
        else:
            low = mid + 1
    return low


for name, radius, height, diffusivity, start in CANS:
    fh = heating_rate(radius, height, diffusivity)
    hold = shortest_hold(fh, start, 6.0)
    history = core_history(fh, start, hold)
    thiamine = 100 * 10 ** (-equivalent_minutes(history, 121.1, 26.0) / 165)
    print(f"{name} fh {fh:.10f}")
    print(f"{name} hold {hold}")
    print(f"{name} f0 {equivalent_minutes(history, 121.1, 10.0):.10f}")
    print(f"{name} peak {max(history):.10f}")
    print(f"{name} thiamine {thiamine:.10f}")
    print(f"{name} exit {history[-1]:.10f}")
