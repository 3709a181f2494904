"""Robinson-Schensted insertion of words, and counts of tableaux of the resulting shapes."""
import math
from bisect import bisect_right

WORDS = ["mississippi", "thermodynamics", "combinatorial", "parallelepiped"]
ALPHABET = 7


def insert_word(word):
    rows = []
    bumps = 0
    for letter in word:
        value = ord(letter) - ord("a") + 1
        for row in rows:
            at = bisect_right(row, value)
            if at == len(row):
                row.append(value)
                break
            row[at], value = value, row[at]
            bumps += 1
        else:
            rows.append([value])
    return rows, bumps


def conjugate(shape):
    return [sum(1 for size in shape if size > col) for col in range(shape[0])]


def count_tableaux(shape):
    heights = conjugate(shape)
    hooks = contents = 1
    for r, size in enumerate(shape):
        for c in range(size):
            hooks *= (size - c) + (heights[c] - r) - 1
            contents *= ALPHABET + c - r
    return math.factorial(sum(shape)) // hooks, contents // hooks


def major_index(sequence):
    return sum(i for i in range(1, len(sequence)) if sequence[i - 1] > sequence[i])


def main():
    for word in WORDS:
        rows, bumps = insert_word(word)
        shape = [len(row) for row in rows]
        standard, semistandard = count_tableaux(shape)
        reading = [value for row in reversed(rows) for value in row]
        print(f"{word} longest run: {shape[0]}")
        print(f"{word} bumps: {bumps}")
        print(f"{word} standard: {standard}")
        print(f"{word} semistandard: {semistandard}")
        print(f"{word} major index: {major_index(reading)}")
        print(f"{word} first column sum: {sum(row[0] for row in rows)}")
        print(f"{word} plancherel: {standard ** 2 / math.factorial(len(word)):.12g}")


main()
