ROWS, COLUMNS = 5, 6


def relax(plate):
    following = [row[:] for row in plate]
    change = 0.0
    for r in range(1, ROWS - 1):
        for c in range(1, COLUMNS - 1):
            around = plate[r - 1][c] + plate[r + 1][c] + plate[r][c - 1] + plate[r][c + 1]
            following[r][c] = plate[r][c] + 0.21 * (around - 4 * plate[r][c])
            change = max(change, abs(following[r][c] - plate[r][c]))
    return following, change


plate = [[18.5] * COLUMNS for _ in range(ROWS)]
for c in range(COLUMNS):
    plate[0][c] = 90.0 - 7.3 * c
sweeps, change = 0, 1.0
while change > 0.2 and sweeps < 40:
    plate, change = relax(plate)
    sweeps += 1
print("sweeps", sweeps)
print(f"change {change:.9f}")
print(f"centre {plate[2][3]:.9f}")
print(f"mean {sum(v for row in plate for v in row) / (ROWS * COLUMNS):.9f}")
