"""Check digits and checksums for account numbers and short messages."""

NUMBERS = ["799273987", "453201511", "030640615", "186197271", "555019283"]
MESSAGES = ["Wikipedia", "pay 120 EUR to account 7", "the quick brown fox jumps over the lazy dog"]


def luhn(number):
    total = 0
    for position, char in enumerate(reversed(number)):
        digit = int(char)
        if position % 2 == 0:
            digit *= 2
            if digit > 9:
                digit -= 9
        total += digit
    return -total % 10


def isbn10(number):
    total = sum((10 - i) * int(c) for i, c in enumerate(number))
    check = -total % 11
    return "X" if check == 10 else str(check)


def adler32(data):
    a, b = 1, 0
    for byte in data:
        a = (a + byte) % 65521
        b = (b + a) % 65521
    return b << 16 | a


def crc16(data):
    crc = 0xFFFF
    for byte in data:
        crc ^= byte << 8
        for _ in range(8):
            crc = (crc << 1) ^ 0x1021 if crc & 0x8000 else crc << 1
            crc &= 0xFFFF
    return crc


for number in NUMBERS:
    print(f"luhn_{number}: {luhn(number)}")
    print(f"isbn_{number}: {isbn10(number)}")
for index, message in enumerate(MESSAGES):
    print(f"adler_{index}: {adler32(message.encode())}")
    print(f"crc_{index}: {crc16(message.encode())}")
