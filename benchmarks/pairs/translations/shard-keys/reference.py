OFFSET = 2166136261
PRIME = 16777619
SHARDS = 5
KEYS = [
    "alice",
    "bob",
    "carol",
    "dave",
    "erin",
    "frank",
    "grace",
    "heidi",
    "ivan",
    "judy",
    "karl",
    "lena",
]


def fnv1a(text):
    value = OFFSET
    for char in text:
        value ^= ord(char)
        value = (value * PRIME) & 0xFFFFFFFF
    return value


def main():
    load = [0] * SHARDS
    for key in KEYS:
        digest = fnv1a("user/" + key)
        shard = digest % SHARDS
        load[shard] += 1
        print(f"{key}: hash {digest} shard {shard}")
    print("load", " ".join(str(count) for count in load))
    print("spread", max(load) - min(load))


main()
