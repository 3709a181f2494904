SYLLABLES = ["ar", "be", "cor", "di", "el", "fo", "gan", "hy", "is", "ko", "lu"]
CLASSES = "OBAFGKM"
SECTORS = ["rim:4:9", "core:0:1", "veil:12:3", "spur:7:7"]


def fnv1a(text):
    h = 2166136261
    for byte in text.encode():
        h ^= byte
        h = (h * 16777619) & 0xFFFFFFFF
    return h


def star(sector):
    seed = fnv1a(sector)
    name, rest = "", seed
    for _ in range(3):
        rest, index = divmod(rest, len(SYLLABLES))
        name += SYLLABLES[index]
    mass = 0.3 + 2.2 * (seed & 0xFFFF) / 65536
    return name.capitalize(), CLASSES[rest % 7], mass


for sector in SECTORS:
    name, kind, mass = star(sector)
    print(f"{sector} star:", name, kind)
    print(f"{sector} luminosity:", mass ** 3.5)
