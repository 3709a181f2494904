GAMES = [
    ("Mara", "X 72 9/ X X 81 6/ 45 X 9/7"),
    ("Owen", "81 54 X 36 -9 X X 72 44 63"),
    ("Priya", "63 X 71 5/ 53 8/ X 9- 7/ XX8"),
]


def to_rolls(card):
    rolls = []
    for mark in card.replace(" ", ""):
        if mark == "X":
            rolls.append(10)
        elif mark == "/":
            rolls.append(10 - rolls[-1])
        elif mark == "-":
            rolls.append(0)
        else:
            rolls.append(int(mark))
    return rolls


def running_totals(rolls):
    totals = []
    total = 0
    at = 0
    for _ in range(10):
        if rolls[at] == 10:
            total += 10 + rolls[at + 1] + rolls[at + 2]
            at += 1
        elif rolls[at] + rolls[at + 1] == 10:
            total += 10 + rolls[at + 2]
            at += 2
        else:
            total += rolls[at] + rolls[at + 1]
            at += 2
        totals.append(total)
    return totals


for player, card in GAMES:
    totals = running_totals(to_rolls(card))
    print(f"{player}:", " ".join(str(total) for total in totals))
