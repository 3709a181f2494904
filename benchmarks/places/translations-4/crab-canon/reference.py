THEME = [60, 63, 67, 68, 59, 67, 66, 65, 64, 62, 55]
CONSONANT = {0, 3, 4, 7, 8, 9}


def retrograde(voice):
    return voice[::-1]


def invert(voice):
    axis = voice[0]
    return [2 * axis - p for p in voice]


def consonance(upper, lower):
    hits = sum(1 for a, b in zip(upper, lower) if abs(a - b) % 12 in CONSONANT)
    return hits / len(upper)


def show(voice):
    return " ".join(map(str, voice))


crab = retrograde(THEME)
mirror = invert(THEME)
print("crab:", show(crab))
print("mirror:", show(mirror))
print("crab consonance:", consonance(THEME, crab))
print("mirror consonance:", consonance(THEME, mirror))
print("compass:", max(THEME + mirror) - min(THEME + mirror))
