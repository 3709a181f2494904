"""Four branch predictors run over one synthetic trace."""
from collections import Counter

SITES = {"loop": 0x4A10, "parity": 0x4A34, "rare": 0x4B58, "noisy": 0x4C7C, "echo": 0x4D90}


def make_trace(rounds):
    state, trace = 20231, []
    for r in range(rounds):
        trips = 3 + r % 4
        for i in range(trips):
            state = (state * 1103515245 + 12345) % 2 ** 31
            coin = (state >> 16) % 100
            trace.append(("parity", (i + r) % 2 == 0))
            trace.append(("noisy", coin < 62))
            if coin % 3 == 0:
                trace.append(("rare", coin > 84))
            trace.append(("echo", coin >= 62 or i == 0))
            trace.append(("loop", i + 1 < trips))
    return trace


def bump(counter, up):
    return min(counter + 1, 3) if up else max(counter - 1, 0)


def perceptron(weights, history, taken):
    inputs = [1] + [1 if history >> b & 1 else -1 for b in range(8)]
    total = sum(w * x for w, x in zip(weights, inputs))
    guess = total >= 0
    if guess != taken or abs(total) <= 29:
        for j, x in enumerate(inputs):
            weights[j] = max(-16, min(15, weights[j] + (x if taken else -x)))
    return guess


def run(trace):
    local, shared, chooser = [1] * 16, [1] * 64, [2] * 16
    neurons = [[0] * 9 for _ in range(16)]
    history, misses = 0, {k: Counter() for k in ("bimodal", "gshare", "perceptron", "tournament")}
    for site, taken in trace:
        word = SITES[site] >> 2
        slot, mixed = word % 16, (word ^ history) % 64
        first, second = local[slot] >= 2, shared[mixed] >= 2
        guesses = [first, second, perceptron(neurons[slot], history, taken),
                   second if chooser[slot] >= 2 else first]
        for name, guess in zip(misses, guesses):
            if guess != taken:
                misses[name][site] += 1
        if first != second:
            chooser[slot] = bump(chooser[slot], second == taken)
        local[slot] = bump(local[slot], taken)
        shared[mixed] = bump(shared[mixed], taken)
        history = (history << 1 | taken) & 0xFF
    return misses


trace = make_trace(120)
print(f"branches: {len(trace)}")
print(f"taken: {sum(t for _, t in trace)}")
for name, counts in run(trace).items():
    total = sum(counts.values())
    print(f"{name} misses: {total}")
    print(f"{name} two worst sites: {sum(n for _, n in counts.most_common(2))}")
    print(f"{name} cycles per instruction: {0.8 + 14 * total / (6 * len(trace)):.11f}")
