"""Replay a message trace with vector and Lamport clocks."""
from itertools import combinations

TRACE = """ann put cart 3; bob put cart 12; ann send m1; cat put wish 7; bob recv m1;
bob put wish 25; bob send m2; ann put cart 9; cat send m3; cat put note 4;
ann recv m3; ann put note 100; cat recv m2; cat put wish 8; ann send m4;
bob put note 31; cat put cart 10; cat send m5; bob recv m4; ann recv m5; bob put wish 6"""
NODES = ["ann", "bob", "cat"]


def merge(a, b):
    return {n: max(a.get(n, 0), b.get(n, 0)) for n in set(a) | set(b)}


def precedes(a, b):
    return a != b and all(t <= b.get(n, 0) for n, t in a.items())


def replay(trace):
    clocks = {n: ({}, 0) for n in NODES}
    in_flight, writes = {}, []
    for entry in trace.split(";"):
        node, verb, *args = entry.split()
        vector, lamport = clocks[node]
        if verb == "recv":
            sent_vector, sent_lamport = in_flight.pop(args[0])
            vector, lamport = merge(vector, sent_vector), max(lamport, sent_lamport)
        vector = {**vector, node: vector.get(node, 0) + 1}
        lamport += 1
        clocks[node] = (vector, lamport)
        if verb == "send":
            in_flight[args[0]] = (vector, lamport)
        elif verb == "put":
            writes.append({"key": args[0], "value": int(args[1]), "node": node,
                           "vector": vector, "lamport": lamport})
    return clocks, writes


def siblings(writes):
    return [w for w in writes if not any(precedes(w["vector"], o["vector"]) for o in writes)]


def conflicts(writes):
    return sum(not precedes(a["vector"], b["vector"]) and not precedes(b["vector"], a["vector"])
               for a, b in combinations(writes, 2))


clocks, writes = replay(TRACE)
for node in NODES:
    vector, lamport = clocks[node]
    print(f"{node} lamport: {lamport}")
    print(f"{node} events seen: {sum(vector.values())}")
    print(f"{node} lag: {max(clocks[n][0][n] - vector.get(n, 0) for n in NODES)}")
for key in sorted({w["key"] for w in writes}):
    history = [w for w in writes if w["key"] == key]
    live = siblings(history)
    print(f"{key} conflicts: {conflicts(history)}")
    print(f"{key} siblings: {len(live)}")
    print(f"{key} merged value: {sum(w['value'] for w in live)}")
    print(f"{key} last writer value: {max(history, key=lambda w: (w['lamport'], w['node']))['value']}")
