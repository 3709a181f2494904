"""CUBIC flows that share a drop-tail bottleneck, as a fluid model."""
C, BETA = 0.4, 0.7
CAPACITY = 2500.0  # segments a second
BUFFER = 90.0
STEP = 0.02
FLOWS = [("metro", 0.012, 0.0), ("coast", 0.065, 1.51), ("ocean", 0.14, 4.01)]


def target(flow, now, rtt):
    age = now - flow["epoch"]
    k = (flow["peak"] * (1 - BETA) / C) ** (1 / 3)
    cubic = C * (age - k) ** 3 + flow["peak"]
    reno = flow["peak"] * BETA + 3 * (1 - BETA) / (1 + BETA) * age / rtt
    return max(cubic, reno)


def back_off(flow, now):
    if flow["window"] < flow["peak"]:
        flow["peak"] = flow["window"] * (1 + BETA) / 2
    else:
        flow["peak"] = flow["window"]
    flow["window"] = max(flow["window"] * BETA, 2.0)
    flow["epoch"] = now
    flow["losses"] += 1


def simulate(steps):
    flows = [dict(name=n, rtt=r, start=s, epoch=s, window=10.0, peak=14.0, sent=0.0, losses=0)
             for n, r, s in FLOWS]
    queue, delays = 0.0, []
    for i in range(steps):
        now, delay = i * STEP, queue / CAPACITY
        active = [f for f in flows if now >= f["start"]]
        arrived = 0.0
        for f in active:
            rtt = f["rtt"] + delay
            f["window"] += (target(f, now, rtt) - f["window"]) * min(STEP / rtt, 1.0)
            burst = f["window"] / rtt * STEP
            f["sent"] += burst
            arrived += burst
        queue = max(queue + arrived - CAPACITY * STEP, 0.0)
        if queue > BUFFER:
            victim = max(active, key=lambda f: f["window"] * (now - f["epoch"]))
            back_off(victim, now)
            queue = BUFFER
        delays.append(1000 * queue / CAPACITY)
    return flows, delays


def fairness(rates):
    return sum(rates) ** 2 / (len(rates) * sum(r * r for r in rates))


def main():
    steps = 1500
    flows, delays = simulate(steps)
    rates = [f["sent"] / (steps * STEP - f["start"]) for f in flows]
    for f, rate in zip(flows, rates):
        print(f"{f['name']} rate: {rate:.9f}")
        print(f"{f['name']} window: {f['window']:.10f}")
        print(f"{f['name']} losses: {f['losses']}")
    print(f"fairness: {fairness(rates):.11f}")
    print(f"mean delay: {sum(delays) / len(delays):.10f}")
    print(f"median delay: {sorted(delays)[len(delays) // 2]:.10f}")


main()
