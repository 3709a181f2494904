"""Scores a night of ten-pin bowling from the marks on the sheet."""

# name, season average, two games
SHEETS = [
    ("ines", 187, ["X 7/ 9- X -8 8/ -6 X X X81", "9/ X X 81 7/ X 9- 8/ X 9/X"]),
    ("omar", 152, ["81 7/ 63 X 9- 5/ 72 X 8/ 71", "X 62 9/ -9 8/ 7- X X 54 6/8"]),
    ("petra", 214, ["X X X 9/ X 8/ X X 9- XX9", "9/ 8/ X X 72 X X X 9/ X7/"]),
    ("ravi", 169, ["7/ 8/ 9- X 71 -/ X 9/ 63 X9-", "X 9- 8/ 8/ X 44 9/ X 7/ 9-"]),
]


def parse(sheet):
    rolls = []
    for mark in sheet.replace(" ", ""):
        if mark == "X":
            rolls.append(10)
        elif mark == "/":
            rolls.append(10 - rolls[-1])
        else:
            rolls.append(0 if mark == "-" else int(mark))
    return rolls


def frames(rolls):
    at, result = 0, []
    for _ in range(10):
        if rolls[at] == 10:
            result.append(("strike", sum(rolls[at:at + 3])))
            at += 1
        elif rolls[at] + rolls[at + 1] == 10:
            result.append(("spare", 10 + rolls[at + 2]))
            at += 2
        else:
            result.append(("open", rolls[at] + rolls[at + 1]))
            at += 2
    return result


def longest_clean(played):
    best = run = 0
    for kind, _ in played:
        run = 0 if kind == "open" else run + 1
        best = max(best, run)
    return best


def handicap(average):
    return max(0, (205 - average) * 90 // 100)


def main():
    table = []
    for name, average, games in SHEETS:
        played = [f for game in games for f in frames(parse(game))]
        scratch = sum(points for _, points in played)
        table.append(scratch + len(games) * handicap(average))
        print(f"{name} scratch {scratch}")
        print(f"{name} strikes {sum(kind == 'strike' for kind, _ in played)}")
        print(f"{name} clean run {longest_clean(played)}")
        print(f"{name} with handicap {table[-1]}")
    table.sort(reverse=True)
    print(f"winning margin {table[0] - table[1]}")
    print(f"best three {sum(table[:3])}")


main()
