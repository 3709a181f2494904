DELIVERIES = [(14, 120, 11.8), (3, 85, 13.1), (22, 140, 12.4), (7, 60, 10.9), (9, 95, 13.6)]
ORDERS = [("Ashby mill", 150), ("Corve bakery", 70), ("Teme maltings", 165)]


def fill(deliveries):
    silos = {}
    for number, tonnes, protein in deliveries:
        silos[number] = {"tonnes": tonnes, "protein": protein}
    return silos


def draw(silos, wanted):
    left, weighted, used = wanted, 0, []
    for number, silo in silos.items():
        take = min(left, silo["tonnes"])
        if take > 0:
            silo["tonnes"] -= take
            left -= take
            weighted += take * silo["protein"]
            used.append(f"{number}x{take}")
    return used, weighted / wanted


silos = fill(DELIVERIES)
for buyer, tonnes in ORDERS:
    used, protein = draw(silos, tonnes)
    print(f"{buyer} silos:", " ".join(used))
    print(f"{buyer} protein:", protein)
print("tonnes left:", sum(s["tonnes"] for s in silos.values()))
