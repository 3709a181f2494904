POPULATION = 5000.0


def advance(state, day):
    susceptible, infected, recovered = state
    contact = 0.42 if day < 18 else 0.19
    cases = contact * susceptible * infected / POPULATION
    cured = 0.11 * infected
    return susceptible - cases, infected + cases - cured, recovered + cured


state = (4988.0, 12.0, 0.0)
history = []
for day in range(50):
    state = advance(state, day)
    history.append(state[1])
peak = max(history)
print(f"peak {peak:.9f}")
print("peak_day", history.index(peak))
print("busy_days", sum(1 for infected in history if infected > 700))
print(f"attack_rate {1 - state[0] / POPULATION:.9f}")
print(f"recovered {state[2]:.9f}")
