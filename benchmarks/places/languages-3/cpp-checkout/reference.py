"""One shared supermarket queue served by several tills; some shoppers give up."""
import heapq
import math


class Random:
    def __init__(self, seed):
        self.state = seed

    def uniform(self):
        self.state = self.state * 48271 % 2147483647
        return self.state / 2147483647


def shoppers(count):
    rng = Random(20240611)
    clock = 0.0
    for _ in range(count):
        clock += -38.0 * math.log(rng.uniform())
        items = 1 + int(rng.uniform() ** 2 * 45)
        payment = 42.0 if rng.uniform() < 0.3 else 18.0
        patience = 120.0 + 9.0 * items
        yield clock, items, payment + 4.5 * items, patience


def simulate(tills):
    free = [0.0] * tills
    waits, busy, lost = [], 0.0, 0
    for arrival, items, service, patience in shoppers(240):
        start = max(arrival, free[0])
        if start - arrival > patience:
            lost += items
            continue
        heapq.heapreplace(free, start + service)
        waits.append(start - arrival)
        busy += service
    return sorted(waits), busy, lost, max(free)


for tills in (1, 2, 3, 4):
    waits, busy, lost, closing = simulate(tills)
    print(f"tills {tills} served: {len(waits)}")
    print(f"tills {tills} items lost: {lost}")
    print(f"tills {tills} mean wait: {sum(waits) / len(waits):.3f}")
    print(f"tills {tills} p90 wait: {waits[len(waits) * 9 // 10]:.3f}")
    print(f"tills {tills} utilisation: {busy / (tills * closing):.4f}")
