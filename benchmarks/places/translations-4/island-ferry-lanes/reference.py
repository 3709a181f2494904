LANES = [("port", 24.0, 2.4), ("centre", 30.0, 4.3), ("starboard", 24.0, 3.0)]
QUEUE = [("van", 5.9, 2.6), ("car", 4.3, 1.5), ("tanker", 11.7, 3.6), ("estate", 4.8, 1.6),
         ("tractor", 5.2, 2.9), ("camper", 7.1, 2.8), ("coach", 12.2, 3.5), ("mini", 3.7, 1.4)]
GAP = 0.45


def load(queue):
    deck = [{"name": n, "free": length, "height": h, "cars": []} for n, length, h in LANES]
    waiting = []
    for vehicle, length, height in queue:
        placed = False
        for lane in deck:
            if height <= lane["height"] and length + GAP <= lane["free"]:
                lane["free"] -= length + GAP
                lane["cars"].append(vehicle)
                placed = True
                break
        if not placed:
            waiting.append(vehicle)
    return deck, waiting


deck, waiting = load(QUEUE)
for lane in deck:
    print(f"{lane['name']} load:", " ".join(lane["cars"]))
    print(f"{lane['name']} free:", lane["free"])
print("left ashore:", " ".join(waiting))
