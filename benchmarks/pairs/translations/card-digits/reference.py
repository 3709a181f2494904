PAYLOADS = [
    "7992739871",
    "453914880343646",
    "37828224631000",
    "601111111111111",
    "3056930902590",
    "49015420323751",
]


def weighted_sum(payload):
    total = 0
    for offset, char in enumerate(reversed(payload)):
        digit = int(char)
        if offset % 2 == 0:
            digit *= 2
            if digit > 9:
                digit -= 9
        total += digit
    return total


def check_digit(payload):
    return (10 - weighted_sum(payload) % 10) % 10


for payload in PAYLOADS:
    print(f"{payload}: check digit {check_digit(payload)}")
