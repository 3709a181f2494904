"""Loss and delay along a backbone path, with each link as an M/M/1/K queue."""

import math

PACKET_BITS = 8 * 1180
FIBRE_KM_PER_MS = 204.2
# name, capacity in Mbit/s, cross traffic in Mbit/s, buffer in packets, length in km
LINKS = [
    ("access", 100.0, 41.5, 24, 3.2),
    ("metro", 400.0, 322.0, 40, 46.0),
    ("core", 1000.0, 905.0, 64, 612.5),
    ("peering", 250.0, 187.3, 32, 18.7),
]
FLOWS = [20, 45]


def queue(load, places):
    weights = [load**n for n in range(places + 1)]
    total = sum(weights)
    loss = weights[-1] / total
    occupancy = sum(n * w for n, w in enumerate(weights)) / total
    return loss, occupancy


for offered in FLOWS:
    flow = offered
    delay_ms = 0.0
    for name, capacity, cross, places, km in LINKS:
        loss, occupancy = queue((flow + cross) / capacity, places)
        packets_per_ms = (flow + cross) * (1 - loss) * 1000 / PACKET_BITS
        wait_ms = occupancy / packets_per_ms
        delay_ms += wait_ms + km / FIBRE_KM_PER_MS
        flow *= 1 - loss
        print(f"flow{offered}_{name}_loss", loss)
        print(f"flow{offered}_{name}_wait_ms", wait_ms)

    path_loss = 1 - flow / offered
    tcp_mbit = PACKET_BITS / (2 * delay_ms * 1000) * math.sqrt(1.5 / path_loss)
    print(f"flow{offered}_delivered", flow)
    print(f"flow{offered}_delay_ms", delay_ms)
    print(f"flow{offered}_tcp_limit", tcp_mbit)
