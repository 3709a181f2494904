SHOE = "A 5 A 9 K 7 4 8 6 A A 3 A Q 2 9 J 6 5 10 10 3 8 7 K 2".split()


def hand_value(cards):
    total = aces = 0
    for card in cards:
        if card == "A":
            total += 11
            aces += 1
        elif card in ("J", "Q", "K"):
            total += 10
        else:
            total += int(card)
    while total > 21 and aces:
        total -= 10
        aces -= 1
    return total


def play(shoe):
    hand = [shoe.pop(0), shoe.pop(0)]
    while hand_value(hand) < 17:
        hand.append(shoe.pop(0))
    return hand


shoe = list(SHOE)
busts = 0
for n in range(1, 6):
    hand = play(shoe)
    value = hand_value(hand)
    busts += value > 21
    print(f"hand {n}: cards {len(hand)} value {value}")
print("busts:", busts)
print("cards left:", len(shoe))
