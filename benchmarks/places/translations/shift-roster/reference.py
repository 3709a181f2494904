DAYS = ["mon", "tue", "wed", "thu", "fri"]
STAFF = {"ivy": "mon tue", "jon": "tue wed thu", "kim": "thu fri", "lee": "mon wed", "max": "fri"}


def to_mask(text):
    mask = 0
    for day in text.split():
        mask |= 1 << DAYS.index(day)
    return mask


def teams_covering(needed):
    masks = [to_mask(days) for days in STAFF.values()]
    sizes = []
    for team in range(1, 1 << len(masks)):
        covered = size = 0
        for i, mask in enumerate(masks):
            if team >> i & 1:
                covered |= mask
                size += 1
        if covered & needed == needed:
            sizes.append(size)
    return sizes


for request in ("mon", "mon tue", "wed fri", "mon tue wed thu fri"):
    sizes = teams_covering(to_mask(request))
    print(f"cover {request}: teams {len(sizes)} smallest {min(sizes)}")
