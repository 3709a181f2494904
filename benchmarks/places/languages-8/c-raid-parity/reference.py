"""Lay out text over a six-disk array with rotating double parity."""

TEXT = "Backups run nightly; restores are tested on Mondays at noon."
DISKS = 6
DATA = DISKS - 2
WRITES = [(0, 4), (5, 2), (10, 9), (23, 1), (30, 14), (47, 6)]


def gf_multiply(a, b):
    product = 0
    while b:
        if b & 1:
            product ^= a
        a <<= 1
        if a & 0x100:
            a ^= 0x11D
        b >>= 1
    return product


def parities(block):
    p, q, weight = 0, 0, 1
    for byte in block:
        p ^= byte
        q ^= gf_multiply(weight, byte)
        weight = gf_multiply(weight, 2)
    return p, q


def disk_of(stripe, slot):
    return (slot + DISKS - 1 - stripe % DISKS) % DISKS


def write_cost(start, length):
    touched = {}
    for address in range(start, start + length):
        touched[address // DATA] = touched.get(address // DATA, 0) + 1
    return sum(min(n + 2, DATA - n) + n + 2 for n in touched.values())


disks = [[] for _ in range(DISKS)]
for stripe in range(len(TEXT) // DATA):
    block = list(TEXT[stripe * DATA:(stripe + 1) * DATA].encode())
    for slot, byte in enumerate(list(parities(block)) + block):
        disks[disk_of(stripe, slot)].append(byte)
for number, content in enumerate(disks):
    print(f"disk {number} byte sum: {sum(content)}")
    print(f"disk {number} set bits: {sum(bin(b).count('1') for b in content)}")
for start, length in WRITES:
    print(f"operations for write at {start}: {write_cost(start, length)}")
