import math

POPULATION = 50_000.0
BETA, INCUBATION, RECOVERY, WANING = 0.42, 4.0, 7.0, 180.0
DAYS, STEPS_PER_DAY = 120, 2


def contact_rate(t):
    seasonal = 1 + 0.15 * math.cos(2 * math.pi * t / 365)
    return BETA * seasonal * (0.55 if 35 <= t < 70 else 1.0)


def derivative(t, state):
    s, e, i, r = state
    infections = contact_rate(t) * s * i / POPULATION
    onsets, recoveries, losses = e / INCUBATION, i / RECOVERY, r / WANING
    return [losses - infections, infections - onsets, onsets - recoveries, recoveries - losses]


def shifted(state, slope, h):
    return [y + h * k for y, k in zip(state, slope)]


def advance(t, state, h):
    k1 = derivative(t, state)
    k2 = derivative(t + h / 2, shifted(state, k1, h / 2))
    k3 = derivative(t + h / 2, shifted(state, k2, h / 2))
    k4 = derivative(t + h, shifted(state, k3, h))
    slope = [(a + 2 * b + 2 * c + d) / 6 for a, b, c, d in zip(k1, k2, k3, k4)]
    return shifted(state, slope, h)


state = [POPULATION - 30, 20.0, 10.0, 0.0]
infectious = [state[2]]
h = 1 / STEPS_PER_DAY
for day in range(DAYS):
    for step in range(STEPS_PER_DAY):
        state = advance(day + step * h, state, h)
    infectious.append(state[2])

for day in range(0, DAYS + 1, 15):
    print(f"day {day} infectious: {infectious[day]:.6f}")
peak_day = max(range(len(infectious)), key=infectious.__getitem__)
bed_days = sum(math.ceil(0.03 * count) for count in infectious)
growth = math.log(infectious[28] / infectious[14]) / 14
doubling = math.log(2) / growth
print(f"peak day: {peak_day}")
print(f"bed days: {bed_days}")
print(f"doubling time: {doubling:.8f}")
print(f"still susceptible: {state[0]:.6f}")
