"""Simulate a help desk with impatient callers and compare with Erlang C."""
import math

CALLS = 120
MEAN_GAP = 1.5
MEAN_TALK = 4.0
PATIENCE = 6.0


def uniforms(n, seed):
    out = []
    for _ in range(n):
        seed = seed * 16807 % 2147483647
        out.append(seed / 2147483647)
    return out


def simulate(agents, arrivals, talks):
    free_at = [0.0] * agents
    waits = []
    busy = 0.0
    for arrival, talk in zip(arrivals, talks):
        agent = free_at.index(min(free_at))
        start = max(arrival, free_at[agent])
        if start - arrival > PATIENCE:
            continue
        waits.append(start - arrival)
        free_at[agent] = start + talk + 0.25
        busy += talk
    return waits, busy / (agents * max(free_at))


def erlang_c(agents, load):
    queued = load ** agents / math.factorial(agents) * agents / (agents - load)
    direct = sum(load ** k / math.factorial(k) for k in range(agents))
    return queued / (direct + queued)


u = uniforms(2 * CALLS, 918273)
arrivals = []
clock = 0.0
for x in u[:CALLS]:
    clock -= MEAN_GAP * math.log(x)
    arrivals.append(clock)
talks = [-MEAN_TALK * math.log(x) for x in u[CALLS:]]

for agents in (3, 4, 5):
    waits, occupancy = simulate(agents, arrivals, talks)
    print(f"{agents} agents abandoned: {CALLS - len(waits)}")
    print(f"{agents} agents mean wait: {sum(waits) / len(waits):.4f}")
    print(f"{agents} agents answered in a minute: {sum(w <= 1 for w in waits) / CALLS:.4f}")
    print(f"{agents} agents occupancy: {occupancy:.4f}")
    print(f"{agents} agents erlang c: {erlang_c(agents, MEAN_TALK / MEAN_GAP):.4f}")
