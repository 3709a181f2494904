"""Monthly water balance of a hydropower reservoir over three years."""
import math
from statistics import mean, pstdev

INFLOW = [42, 55, 88, 120, 96, 51, 24, 15, 18, 27, 35, 40]
DEMAND = [30, 30, 35, 45, 58, 72, 80, 76, 55, 40, 32, 30]
EVAPORATION = [0.02, 0.03, 0.05, 0.08, 0.12, 0.16, 0.19, 0.17, 0.12, 0.07, 0.03, 0.02]
WETNESS = [1.15, 0.62, 0.95]
DEAD_STORAGE = 20.0


def operate(capacity):
    storage = 0.6 * capacity
    records = []
    for wetness in WETNESS:
        for inflow, demand, evaporation in zip(INFLOW, DEMAND, EVAPORATION):
            surface = 0.9 * storage ** 0.67
            available = storage + inflow * wetness - evaporation * surface
            target = demand * 0.8 if storage < 0.3 * capacity else demand
            release = min(target, max(available - DEAD_STORAGE, 0.0))
            spill = max(available - release - capacity, 0.0)
            new_storage = available - release - spill
            head = 12 + 2.4 * math.sqrt((storage + new_storage) / 2)
            storage = new_storage
            records.append((storage, demand - release, spill, 2.725 * 0.88 * release * head))
    return records


for capacity in (150, 250, 400):
    levels, deficits, spills, energy = zip(*operate(capacity))
    failed = [d > 1e-9 for d in deficits]
    droughts = sum(now and not before for before, now in zip([False] + failed, failed))
    print(f"capacity {capacity} mean storage: {mean(levels):.3f}")
    print(f"capacity {capacity} storage spread: {pstdev(levels):.3f}")
    print(f"capacity {capacity} reliability: {1 - sum(failed) / len(failed):.4f}")
    print(f"capacity {capacity} droughts: {droughts}")
    print(f"capacity {capacity} worst deficit: {max(deficits):.3f}")
    print(f"capacity {capacity} spilled: {sum(spills):.3f}")
    print(f"capacity {capacity} yearly MWh: {sum(energy) / len(WETNESS):.1f}")
