"""Gold spreading codes of length 31, and a search for each transmitter's code phase."""
LENGTH = 31
TRANSMITTERS = [("alder", 3, 7, 5), ("birch", 11, 19, -4), ("cedar", 22, 26, 3)]


def shift_register(taps):
    state, bits = [1, 0, 0, 1, 1], []
    for _ in range(LENGTH):
        bits.append(state[-1])
        feedback = sum(state[t - 1] for t in taps) % 2
        state = [feedback] + state[:-1]
    return bits


def gold(offset):
    first, second = shift_register([3, 5]), shift_register([1, 2, 3, 5])
    return [first[i] ^ second[(i + offset) % LENGTH] for i in range(LENGTH)]


def chips(bits):
    return [1 - 2 * b for b in bits]


def longest_run(bits):
    best = run = 1
    for previous, bit in zip(bits, bits[1:]):
        run = run + 1 if bit == previous else 1
        best = max(best, run)
    return best


def receive():
    samples = [(7 * i * i + 3 * i) % 11 - 5 for i in range(LENGTH)]
    for _, offset, delay, amplitude in TRANSMITTERS:
        code = chips(gold(offset))
        for i in range(LENGTH):
            samples[i] += amplitude * code[(i - delay) % LENGTH]
    return [max(-4, min(3, s // 3)) for s in samples]


def correlate(samples, code):
    return [sum(s * code[(i - lag) % LENGTH] for i, s in enumerate(samples)) for lag in range(LENGTH)]


def main():
    samples = receive()
    print(f"received energy {sum(s * s for s in samples)}")
    for name, offset, _, _ in TRANSMITTERS:
        bits = gold(offset)
        scores = correlate(samples, chips(bits))
        order = sorted(range(LENGTH), key=lambda lag: -abs(scores[lag]))
        floor = sum(scores[lag] ** 2 for lag in order[1:]) / (LENGTH - 1)
        print(f"{name} first chips {int(''.join(map(str, bits[:10])), 2)}")
        print(f"{name} longest run {longest_run(bits)}")
        print(f"{name} phase {order[0]}")
        print(f"{name} peak {scores[order[0]]}")
        print(f"{name} margin {abs(scores[order[0]]) - abs(scores[order[1]])}")
        print(f"{name} peak to floor {scores[order[0]] ** 2 / floor:.11g}")


main()
