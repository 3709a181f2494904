"""Check digits for cards, books, bank accounts and vehicles."""

VIN_VALUES = dict(zip("ABCDEFGHJKLMNPRSTUVWXYZ", map(int, "12345678123457923456789")))
VIN_WEIGHTS = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2]


def luhn(body):
    total = 0
    for i, ch in enumerate(reversed(body)):
        digit = int(ch)
        if i % 2 == 0:
            digit *= 2
            if digit > 9:
                digit -= 9
        total += digit
    return -total % 10


def isbn13(isbn10):
    body = "978" + isbn10.replace("-", "")[:9]
    total = sum(int(ch) * (3 if i % 2 else 1) for i, ch in enumerate(body))
    return body + str(-total % 10)


def iban(country, account):
    remainder = 0
    for ch in account + country + "00":
        value = int(ch, 36)
        remainder = (remainder * (100 if value > 9 else 10) + value) % 97
    return 98 - remainder


def vin(code):
    total = 0
    for ch, weight in zip(code.upper(), VIN_WEIGHTS):
        total += weight * (int(ch) if ch.isdigit() else VIN_VALUES[ch])
    return "0123456789X"[total % 11]


for body in ("7992739871", "453201511283036", "37828224631000", "601100099013942"):
    print(f"luhn {body}: {luhn(body)}")
for book in ("0-306-40615-2", "0-19-852663-6", "1-84356-028-3"):
    print(f"isbn {book}: {isbn13(book)}")
for country, account in (("GB", "WEST12345698765432"), ("DE", "370400440532013000"), ("NL", "ABNA0417164300")):
    print(f"iban {country} {account}: {iban(country, account):02d}")
for code in ("1M8GDM9A0KP042788", "jhmcm56507c404453", "5GZCZ43D03S812715"):
    print(f"vin {code}: {vin(code)}")
