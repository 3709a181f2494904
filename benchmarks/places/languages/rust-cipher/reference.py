from collections import Counter


def shift_text(text, key, direction):
    result, used = [], 0
    for ch in text:
        if ch.islower():
            shift = ord(key[used % len(key)]) - ord("a")
            letter = (ord(ch) - ord("a") + direction * shift) % 26
            result.append(chr(letter + ord("a")))
            used += 1
        else:
            result.append(ch)
    return "".join(result)


message = "meet me by the old harbour at seven"
secret = shift_text(message, "walnut", 1)
restored = shift_text(secret, "walnut", -1)
counts = Counter(ch for ch in secret if ch != " ")
pairs = sum(n * (n - 1) // 2 for n in counts.values())
singles = "".join(sorted(ch for ch, n in counts.items() if n == 1))
print("secret", secret)
print("restored", restored)
print("distinct", len(counts))
print("pairs", pairs)
print("singles", singles)
