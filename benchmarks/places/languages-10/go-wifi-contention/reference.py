"""Saturation throughput of stations that contend for one wireless channel."""
import math

SLOT, SIFS, PREAMBLE = 9, 16, 20  # microseconds
DIFS = SIFS + 2 * SLOT
MIN_WINDOW, MAX_WINDOW, ATTEMPTS = 16, 512, 7
# Name, stations, payload bytes, megabits a second, bit error rate, RTS/CTS.
CELLS = [("home", 3, 1460, 54, 2e-6, False), ("office", 14, 900, 36, 8e-6, False),
         ("hall", 60, 1200, 24, 1e-5, True), ("depot", 25, 180, 12, 4e-5, False)]


def airtime(size, rate):
    bits = 16 + 8 * size + 6
    return PREAMBLE + 4 * math.ceil(bits / (4 * rate))


def attempt_rate(failure):
    tries = slots = 0.0
    for stage in range(ATTEMPTS):
        window = min(MIN_WINDOW * 2 ** stage, MAX_WINDOW)
        tries += failure ** stage
        slots += failure ** stage * (window + 1) / 2
    return tries / slots


def settle(stations, noise):
    low, high = 0.0, 1.0
    for _ in range(60):
        failure = (low + high) / 2
        tau = attempt_rate(failure)
        if 1 - (1 - noise) * (1 - tau) ** (stations - 1) > failure:
            low = failure
        else:
            high = failure
    return tau, failure


def analyse(stations, payload, rate, ber, handshake):
    noise = 1 - (1 - ber) ** (8 * (payload + 34))
    tau, failure = settle(stations, noise)
    control = min(rate, 24)
    good = airtime(payload + 34, rate) + SIFS + airtime(14, control) + DIFS
    clash = good
    if handshake:
        opening = airtime(20, control) + SIFS + airtime(14, control)
        good, clash = good + opening + SIFS, opening + DIFS
    idle = (1 - tau) ** stations
    alone = stations * tau * (1 - tau) ** (stations - 1)
    slot = idle * SLOT + alone * good + (1 - idle - alone) * clash
    throughput = alone * (1 - noise) * 8 * payload / slot
    service = slot / tau * (1 - failure ** ATTEMPTS) / (1 - failure)
    return tau, failure, throughput, service / 1000


for name, *cell in CELLS:
    tau, failure, throughput, service = analyse(*cell)
    print(f"{name} attempt rate: {tau:.10g}")
    print(f"{name} failure chance: {failure:.10g}")
    print(f"{name} throughput: {throughput:.10g}")
    print(f"{name} service time: {service:.9f}")
