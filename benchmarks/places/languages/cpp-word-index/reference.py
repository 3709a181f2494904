TEXT = ("the river ran past the mill and the mill wheel turned while the miller "
        "sang and the river ran on past the bridge and under the old stone wall")


def fingerprint(word):
    value = 7
    for ch in word:
        value = (value * 131 + ord(ch)) % 1000000007
    return value


places = {}
for position, word in enumerate(TEXT.split()):
    places.setdefault(word, []).append(position)

ranked = sorted(places, key=lambda w: (-len(places[w]), w))
widest, checksum = 0, 0
for word in ranked:
    spots = places[word]
    for a, b in zip(spots, spots[1:]):
        widest = max(widest, b - a)
    checksum += fingerprint(word) % 997 * len(spots)
for word in ranked[:4]:
    print(f"count_{word} {len(places[word])}")
print("distinct", len(places))
print("widest_gap", widest)
print("checksum", checksum)
