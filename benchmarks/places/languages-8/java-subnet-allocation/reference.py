POOL = "10.40.8.0/21"
RESERVED = ["10.40.8.64/26", "10.40.13.0/25"]
HOSTS = {"office": 190, "lab": 50, "voice": 104, "guests": 340, "cameras": 25, "admin": 50, "uplink": 1}
GROWTH_PERCENT = 20


def parse(cidr):
    address, prefix = cidr.split("/")
    value = 0
    for octet in address.split("."):
        value = value << 8 | int(octet)
    return value, 1 << (32 - int(prefix))


def block_size(hosts):
    wanted = hosts + -(-hosts * GROWTH_PERCENT // 100) + 3
    return 1 << (wanted - 1).bit_length()


def carve(free, home, start, size):
    span = free.pop(home)
    while span > size:
        span //= 2
        if start >= home + span:
            free[home] = span
            home += span
        else:
            free[home + span] = span


def allocate():
    base, total = parse(POOL)
    free, plan = {base: total}, []
    for start, size in map(parse, RESERVED):
        carve(free, max(a for a in free if a <= start), start, size)
    for name in sorted(HOSTS, key=lambda n: (-HOSTS[n], n)):
        size = block_size(HOSTS[name])
        _, start = min((span, a) for a, span in free.items() if span >= size)
        carve(free, start, start, size)
        plan.append((name, start - base, size))
    return plan, free


def main():
    plan, free = allocate()
    for name, offset, size in sorted(plan):
        print(f"{name} offset {offset}")
        print(f"{name} prefix {33 - size.bit_length()}")
        print(f"{name} spare {size - 3 - HOSTS[name]}")
    left = sum(free.values())
    print(f"free_blocks {len(free)}")
    print(f"free_addresses {left}")
    print(f"fragmentation {1 - max(free.values()) / left:.12f}")
    print(f"utilisation {sum(HOSTS.values()) / sum(size for _, _, size in plan):.12f}")


main()
