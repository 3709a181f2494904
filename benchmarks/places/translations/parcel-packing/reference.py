LOADS = {
    "monday": [9, 8, 7],
    "tuesday": [6, 7, 4, 5, 3],
    "wednesday": [7, 6, 8, 2, 2, 3, 1],
    "thursday": [5, 5, 6, 6, 3, 4, 1],
}
CAPACITY = 10


def first_fit(parcels):
    vans = []
    for size in sorted(parcels, reverse=True):
        for van in vans:
            if sum(van) + size <= CAPACITY:
                van.append(size)
                break
        else:
            vans.append([size])
    return vans


for day, parcels in LOADS.items():
    vans = first_fit(parcels)
    spare = sum(CAPACITY - sum(van) for van in vans)
    print(f"{day} vans {len(vans)} spare {spare}")
