from collections import Counter

MESSAGE = "meet the night train at platform seven and bring both maps"
KEY = "walnut"


def shift(text, key, direction):
    result = ""
    used = 0
    for letter in text:
        if letter.isalpha():
            offset = ord(key[used % len(key)]) - 97
            letter = chr((ord(letter) - 97 + direction * offset) % 26 + 97)
            used += 1
        result += letter
    return result


secret = shift(MESSAGE, KEY, 1)
counts = Counter(secret.replace(" ", ""))
pairs = sum(n * (n - 1) // 2 for n in counts.values())
common = sorted(counts, key=lambda letter: (-counts[letter], letter))[:4]
print("secret", secret)
print("plain", shift(secret, KEY, -1))
print("distinct", len(counts))
print("pairs", pairs)
print("common", "".join(common))
