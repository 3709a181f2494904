CELLS = 9
ALPHA = 0.21
LEAK = 0.013
AMBIENT = 18.5
lost = 0.0


def step(temps):
    global lost
    result = []
    shed = 0.0
    for i in range(CELLS):
        left = temps[max(i - 1, 0)]
        right = temps[min(i + 1, CELLS - 1)]
        leak = LEAK * (temps[i] - AMBIENT)
        shed += leak
        result.append(temps[i] + ALPHA * (left - 2 * temps[i] + right) - leak)
    lost += shed
    return result


temps = [20.3, 24.1, 61.7, 140.2, 212.9, 133.4, 58.6, 27.8, 21.2]
for n in range(1, 61):
    temps = step(temps)
    if n % 10 == 0:
        mean = sum(temps) / CELLS
        print(f"step {n} centre {temps[4]} end {temps[0]} mean {mean}")
print(f"efficiency {0.92 * sum(temps) / (sum(temps) + lost)}")
