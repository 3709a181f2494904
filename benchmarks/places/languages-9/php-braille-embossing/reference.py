"""Contract a text into braille cells and count the embosser's work."""
from collections import Counter

TEXT = ("The children and their mother went out for the evening with 12 friends . "
        "Nothing in the northern station was as striking as the shining engine 407 "
        "and you can still hear it thunder through the other towers")
FIRST_TEN = [1, 3, 9, 25, 17, 11, 27, 19, 10, 26]
WORDS = {"and": 47, "for": 63, "the": 46, "with": 62, "you": 61, "can": 9, "it": 45, "as": 53}
GROUPS = {"th": 57, "the": 46, "ch": 33, "sh": 41, "er": 59, "ou": 51, "ow": 42, "st": 12, "in": 20, "ing": 44, "en": 34}


def letter(ch):
    if ch == "w":
        return 58
    if ch == ".":
        return 50
    index = ord(ch) - 97 - (ch > "w")
    return FIRST_TEN[index % 10] | (0, 4, 36)[index // 10]


def contract(word, used):
    if word.isdigit():
        return [60] + [FIRST_TEN[(int(d) - 1) % 10] for d in word]
    cells = [32] if word[0].isupper() else []
    word = word.lower()
    if word in WORDS:
        return cells + [WORDS[word]]
    pos = 0
    while pos < len(word):
        for size in (3, 2):
            part = word[pos:pos + size]
            if part in GROUPS:
                cells.append(GROUPS[part])
                used[part] += 1
                pos += len(part)
                break
        else:
            cells.append(letter(word[pos]))
            pos += 1
    return cells


def strikes(cells):
    return [sum(cell >> pin & 1 for cell in cells) for pin in range(6)]


used, page = Counter(), []
for word in TEXT.split():
    page += contract(word, used) + [0]
page.pop()
print("cells", len(page))
print(f"saving {100 * (1 - len(page) / len(TEXT)):.10f}")
for pin, count in enumerate(strikes(page), 1):
    print(f"pin_{pin}", count)
print("toggles", sum(bin(a ^ b).count("1") for a, b in zip(page, page[1:])))
print("distinct", len(set(page)))
for rank, (part, count) in enumerate(sorted(used.items(), key=lambda e: (-e[1], e[0]))[:5], 1):
    print(f"group_{rank}", GROUPS[part], count)
