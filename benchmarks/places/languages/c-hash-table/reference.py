SIZE = 17
WORDS = ("pear plum fig apple lime fig cherry plum melon grape fig kiwi "
         "mango apple quince lemon").split()


def digest(word):
    value = 5381
    for letter in word:
        value = (value * 33 + ord(letter)) % 1000003
    return value


keys = [None] * SIZE
counts = [0] * SIZE
probes = 0
for word in WORDS:
    slot = digest(word) % SIZE
    while keys[slot] is not None and keys[slot] != word:
        slot = (slot - 3) % SIZE
        probes += 1
    keys[slot] = word
    counts[slot] += 1
busiest = max(range(SIZE), key=lambda i: counts[i])
layout = sum((i + 1) * len(key) for i, key in enumerate(keys) if key)
print("probes", probes)
print("busiest", keys[busiest])
print("repeats", counts[busiest])
print("layout", layout)
