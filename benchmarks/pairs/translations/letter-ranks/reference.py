PHRASES = ["banana bandana", "mississippi", "abracadabra"]
ALPHABET = " abcdefghijklmnopqrstuvwxyz"


def move_to_front(text):
    order = list(range(len(ALPHABET)))
    ranks = []
    for char in text:
        code = ALPHABET.index(char)
        ranks.append(order.index(code))
        order.remove(code)
        order.insert(0, code)
    return ranks


def gamma_bits(ranks):
    bits = 0
    for rank in ranks:
        bits += 2 * (rank + 1).bit_length() - 1
    return bits


for phrase in PHRASES:
    ranks = move_to_front(phrase)
    print(f"{phrase}: {ranks}")
    print("bits", gamma_bits(ranks))
