def make_random(seed):
    state = seed

    def next_value():
        nonlocal state
        state = (state * 1103515245 + 12345) % 2147483648
        return state / 2147483648

    return next_value


def simulate(tellers, customers, seed):
    random = make_random(seed)
    free_at = [0.0] * tellers
    clock = 0.0
    waits = []
    for _ in range(customers):
        clock += 4 * random()
        service = 1 + 5 * random()
        teller = free_at.index(min(free_at))
        start = max(clock, free_at[teller])
        waits.append(start - clock)
        free_at[teller] = start + service
    return waits, max(free_at)


for tellers in (1, 2, 3):
    waits, closing = simulate(tellers, 40, 2024)
    print(f"tellers {tellers}: mean wait {sum(waits) / len(waits):.3f} closing {closing:.2f}")
