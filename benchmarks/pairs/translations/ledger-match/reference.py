BOOKS = [45, 120, 300, 18, 75, 990, 60, 12, 250, 33]
BANK = [45, 300, 18, 5, 75, 60, 990, 12, 250, 8, 33]


def common_length(books, bank):
    table = [[0] * (len(bank) + 1) for _ in range(len(books) + 1)]
    for i in range(1, len(books) + 1):
        for j in range(1, len(bank) + 1):
            if books[i - 1] == bank[j - 1]:
                table[i][j] = table[i - 1][j - 1] + 1
            else:
                table[i][j] = max(table[i - 1][j], table[i][j - 1])
    return table[len(books)][len(bank)]


def main():
    matched = common_length(BOOKS, BANK)
    print("matched in order", matched)
    print("only in books", len(BOOKS) - matched)
    print("only at bank", len(BANK) - matched)
    print("balance gap", sum(BOOKS) - sum(BANK))


if __name__ == "__main__":
    main()
