"""How headways spread along a bus line, with and without holding."""
import statistics

# run time to the stop (s), riders arriving per minute, share alighting
STOPS = [(95, 2.6, 0.0), (140, 1.9, 0.1), (110, 3.4, 0.15), (175, 2.2, 0.3),
         (120, 2.9, 0.25), (150, 1.2, 0.45)]
DISPATCH = [0, 335, 590, 960, 1195, 1540, 1790]
HEADWAY, CAPACITY = 300.0, 48.0
DOOR, BOARD, ALIGHT = 6.0, 3.2, 1.4


def congestion(clock):
    return 1 + 0.35 * max(0.0, 1 - abs(clock - 1200) / 900)


def serve(clock, load, last, queue, stop, hold):
    run, rate, share = stop
    arrive = clock + run * congestion(clock)
    gap = HEADWAY if last is None else max(arrive - last, 0.0)
    queue += rate * gap / 60
    off = load * share
    on = min(queue, CAPACITY - (load - off))
    leave = arrive + DOOR + max(BOARD * on, ALIGHT * off)
    if hold and gap < HEADWAY:
        leave += min(45.0, hold * (HEADWAY - gap))
    return arrive, leave, load - off + on, queue - on, gap


def simulate(hold):
    clocks = [float(t) for t in DISPATCH]
    loads = [0.0] * len(clocks)
    rows, stranded = [], 0.0
    for stop in STOPS:
        last, queue, gaps = None, 0.0, []
        for bus in range(len(clocks)):
            last, clocks[bus], loads[bus], queue, gap = serve(clocks[bus], loads[bus], last, queue, stop, hold)
            stranded += queue
            gaps.append(gap)
        rows.append(gaps[1:])
    trip = statistics.fmean(end - start for start, end in zip(DISPATCH, clocks))
    return rows, stranded, trip


def main():
    for name, hold in (("free", 0.0), ("held", 0.6)):
        rows, stranded, trip = simulate(hold)
        for n, gaps in enumerate(rows, 1):
            cv = statistics.stdev(gaps) / statistics.fmean(gaps)
            wait = sum(g * g for g in gaps) / (2 * sum(gaps))
            print(f"{name} stop {n}: cv {cv:.10g} wait {wait:.10g}")
        print(f"{name} left behind: {stranded:.10g}")
        print(f"{name} mean trip: {trip:.10g}")


main()
