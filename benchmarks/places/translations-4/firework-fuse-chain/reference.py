from collections import deque

FUSES = {
    "desk": ["comets", "mines"],
    "comets": ["willows", "strobes"],
    "mines": ["candles"],
    "candles": ["willows"],
    "willows": ["finale"],
    "strobes": [],
    "finale": [],
}
RELAY_DELAY = 1.37
RELIABILITY = 0.987


def relays(start):
    hops = {start: 0}
    queue = deque([start])
    while queue:
        rack = queue.popleft()
        for target in FUSES[rack]:
            if target not in hops:
                hops[target] = hops[rack] + 1
                queue.append(target)
    return hops


hops = relays("desk")
for rack in sorted(FUSES):
    if rack != "desk":
        print(f"{rack} fires at:", hops[rack] * RELAY_DELAY)
print("finale odds:", RELIABILITY ** hops["finale"])
