import math

ANSWERS = {
    "transport": [412, 233, 97, 58, 21],
    "housing": [305, 298, 218],
    "heating": [644, 102, 49, 26],
    "internet": [377, 251, 120, 44, 18, 11],
}


def entropy(shares):
    total = 0.0
    for p in shares:
        total -= p * math.log(p, 2)
    return total


def main():
    combined = 0.0
    for question, counts in ANSWERS.items():
        n = sum(counts)
        shares = [c / n for c in counts]
        h = entropy(shares)
        simpson = 1 - sum(p * p for p in shares)
        margin = 1.96 * math.sqrt(shares[0] * (1 - shares[0]) / n)
        combined += h
        print(f"{question} entropy {h} simpson {simpson} margin {margin}")
    print(f"average {combined / len(ANSWERS)}")


main()
