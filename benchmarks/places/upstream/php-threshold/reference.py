def loss(x):
    if abs(x) <= 1.5:
        return 0.5 * x * x
    return 1.5 * (abs(x) - 0.75)
for x in (0.7312, -1.1937, 1.3771):
    print(loss(x))
