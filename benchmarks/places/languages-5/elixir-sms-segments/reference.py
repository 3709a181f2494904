"""Encoding, splitting and charging of text messages."""
BASIC = set("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .,:;!?'()+-/@%£é")
EXTENDED = set("[]{}~|^€")
LIMITS = {"gsm": (160, 153), "ucs": (70, 67)}
TARIFF = {"4": 95, "44": 38, "447": 31, "33": 64, "336": 72, "1": 12}
DEFAULT_RATE = 140
MESSAGES = [("code", "447700900123", "Your code is 4821. " * 8 + "Thanks!!"),
            ("offer", "33639980011", "Café offer: 5€ off [today] " * 11),
            ("party", "12025550147", "See you at eight \U0001F389 " * 7),
            ("name", "441632960555", "Zoe\u0308 and Noe\u0308l are on the way. " * 3),
            ("table", "4915550100", "{a|b} " * 34),
            ("short", "81355501000", "Running late, sorry")]

def encoding(text):
    return "gsm" if all(ch in BASIC or ch in EXTENDED for ch in text) else "ucs"

def widths(text, scheme):
    if scheme == "gsm":
        return [2 if ch in EXTENDED else 1 for ch in text]
    return [2 if ord(ch) > 0xFFFF else 1 for ch in text]

def split(units, scheme):
    single, multi = LIMITS[scheme]
    if sum(units) <= single:
        return [sum(units)]
    parts = [0]
    for width in units:
        if parts[-1] + width > multi:
            parts.append(0)
        parts[-1] += width
    return parts

def octets(parts, scheme):
    header = 6 if len(parts) > 1 else 0
    if scheme == "ucs":
        return sum(header + 2 * p for p in parts)
    padding = 1 if header else 0
    return sum(header + (7 * p + padding + 7) // 8 for p in parts)

def charge(number, count):
    prefixes = [p for p in TARIFF if number.startswith(p)]
    rate = TARIFF[max(prefixes, key=len)] if prefixes else DEFAULT_RATE
    return rate + (count - 1) * (rate * 85 // 100)

total = 0
for name, number, text in MESSAGES:
    scheme = encoding(text)
    parts = split(widths(text, scheme), scheme)
    cost = charge(number, len(parts))
    total += cost
    print(f"{name} segments {len(parts)}")
    print(f"{name} last segment {parts[-1]}")
    print(f"{name} octets {octets(parts, scheme)}")
    print(f"{name} charge {cost}")
print(f"total charge {total}")
