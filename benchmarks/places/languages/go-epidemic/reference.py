def rates(state, beta, gamma):
    s, i, r = state
    infections = beta * s * i / (s + i + r)
    recoveries = gamma * i
    return (-infections, infections - recoveries, recoveries)


def advance(state, slope, dt):
    return tuple(value + dt * change for value, change in zip(state, slope))


state = (985.0, 12.0, 3.0)
gamma, dt = 0.14, 0.75
peak, peak_time = 0.0, 0.0
for step in range(60):
    beta = 0.52 if step < 24 else 0.31
    half = advance(state, rates(state, beta, gamma), dt / 2)
    state = advance(state, rates(half, beta, gamma), dt)
    if state[1] > peak:
        peak, peak_time = state[1], (step + 1) * dt
print(f"susceptible {state[0]:.9f}")
print(f"infected {state[1]:.9f}")
print(f"recovered {state[2]:.9f}")
print(f"peak {peak:.9f}")
print(f"peak_time {peak_time:.9f}")
