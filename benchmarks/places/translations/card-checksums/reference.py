NUMBERS = ["79927398713", "1234-5674", "49-927-398-716", "8763", "12-34-56-78-2"]


def clean(text):
    return text.replace("-", "")


def luhn_sum(digits):
    total = 0
    for position, char in enumerate(reversed(digits)):
        digit = int(char)
        if position % 2 == 1:
            digit *= 2
            if digit > 9:
                digit -= 9
        total += digit
    return total


valid = 0
for text in NUMBERS:
    ok = luhn_sum(clean(text)) % 10 == 0
    if ok:
        valid += 1
    print("number", text, "valid" if ok else "invalid")
print("accepted", valid)
