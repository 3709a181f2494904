MESSAGES = [
    ("Lisbon", "Ship delayed. Cargo undamaged. Send instructions immediately."),
    ("Bergen", "Arriving Thursday with grandmother."),
    ("Lisbon", "Sell cork. Hold sardines."),
]
RATES = {"Lisbon": 0.37, "Bergen": 0.29}
MINIMUM_WORDS = 6


def to_wire(text):
    text = text.upper()
    text = text.replace(".", " STOP")
    return text.split()


def chargeable(words):
    units = sum((len(w) + 9) // 10 for w in words)
    return max(units, MINIMUM_WORDS)


takings = 0
for number, (city, text) in enumerate(MESSAGES, 1):
    words = to_wire(text)
    units = chargeable(words)
    takings += units * RATES[city]
    print(f"wire {number}:", " ".join(words))
    print(f"units {number}:", units)
print("takings:", takings)
