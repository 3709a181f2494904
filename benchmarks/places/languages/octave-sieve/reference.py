LIMIT = 120


def digit_sum(number):
    total = 0
    while number > 0:
        total += number % 10
        number //= 10
    return total


flags = [False, False] + [True] * (LIMIT - 1)
p = 2
while p * p <= LIMIT:
    if flags[p]:
        for multiple in range(p * p, LIMIT + 1, p):
            flags[multiple] = False
    p += 1

found = [n for n in range(LIMIT + 1) if flags[n]]
gaps = [b - a for a, b in zip(found, found[1:])]
print("count", len(found))
print("total", sum(found))
print("twins", gaps.count(2))
print("widest_after", found[gaps.index(max(gaps))])
print("digits", sum(digit_sum(n) for n in found))
