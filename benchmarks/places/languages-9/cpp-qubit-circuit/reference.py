"""State-vector simulation of a layered three-qubit circuit."""
import cmath
import math

QUBITS = 3
LAYERS = [[(0.62, 0.35), (1.41, -0.8), (2.05, 1.15)],
          [(-0.47, 1.9), (0.93, 0.28), (1.27, -1.36)],
          [(1.74, -0.55), (-1.12, 0.71), (0.39, 2.3)]]


def rotation(theta, phi):
    c, s = math.cos(theta / 2), math.sin(theta / 2)
    turn = cmath.exp(0.5j * phi)
    return [[c / turn, -s / turn], [s * turn, c * turn]]


def apply(state, gate, qubit):
    bit = 1 << qubit
    for i in range(len(state)):
        if not i & bit:
            a, b = state[i], state[i | bit]
            state[i] = gate[0][0] * a + gate[0][1] * b
            state[i | bit] = gate[1][0] * a + gate[1][1] * b


def cnot(state, control, target):
    return [state[i ^ (1 << target)] if i >> control & 1 else state[i] for i in range(len(state))]


def bloch(state, qubit):
    bit = 1 << qubit
    lows = [i for i in range(len(state)) if not i & bit]
    coherence = sum(state[i].conjugate() * state[i | bit] for i in lows)
    z = sum(abs(state[i]) ** 2 - abs(state[i | bit]) ** 2 for i in lows)
    return 2 * coherence.real, 2 * coherence.imag, z


def entanglement(vector):
    p = (1 + math.hypot(*vector)) / 2
    return -p * math.log2(p) - (1 - p) * math.log2(1 - p)


def main():
    state = [1 + 0j] + [0j] * (2 ** QUBITS - 1)
    for layer in LAYERS:
        for qubit, (theta, phi) in enumerate(layer):
            apply(state, rotation(theta, phi), qubit)
        for qubit in range(QUBITS):
            state = cnot(state, qubit, (qubit + 1) % QUBITS)
    for qubit in range(QUBITS):
        vector = bloch(state, qubit)
        print(f"q{qubit} z {vector[2]:.10g}")
        print(f"q{qubit} azimuth {math.atan2(vector[1], vector[0]):.10g}")
        print(f"q{qubit} entropy {entanglement(vector):.10g}")
    print(f"ghz_fidelity {abs(state[0] + state[-1]) ** 2 / 2:.10g}")
    print(f"participation {1 / sum(abs(a) ** 4 for a in state):.10g}")


main()
