THREADING = [0, 1, 2, 3, 0, 1, 2, 3, 2, 1, 0, 3, 2, 1]
TIE_UP = [[0, 1], [1, 2], [2, 3], [3, 0]]
TREADLING = [0, 1, 2, 3, 2, 1, 0]


def drawdown():
    cloth = [[0] * len(THREADING) for _ in TREADLING]
    for pick, treadle in enumerate(TREADLING):
        for end, shaft in enumerate(THREADING):
            if shaft in TIE_UP[treadle]:
                cloth[pick][end] = 1
    return cloth


def longest_float(line):
    best = run = 1
    for i in range(1, len(line)):
        run = run + 1 if line[i] == line[i - 1] else 1
        best = max(best, run)
    return best


cloth = drawdown()
for i, row in enumerate(cloth, 1):
    print(f"pick {i}:", "".join("#" if c else "." for c in row))
print("weft float:", max(longest_float(row) for row in cloth))
print("warp float:", max(longest_float(col) for col in zip(*cloth)))
print("warp face:", sum(map(sum, cloth)) / (len(THREADING) * len(TREADLING)))
