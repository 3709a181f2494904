REQUESTS = [
    ["Host: shop.example", "Accept: text/html", "Cookie: cart=3; lang=en"],
    ["Host: shop.example", "Accept: text/html", "Referer: https://shop.example/"],
    ["Host: static.example", "Accept: image/png", "Range: bytes=0-1023"],
    ["Host: shop.example", "Cookie: cart=3; lang=en", "Accept: text/css"],
    ["Host: shop.example", "Referer: https://shop.example/cart", "Accept: */*"],
]


def parse(line):
    name, value = line.split(":", 1)
    return name.strip().lower(), value.strip()


def encoded_size(lines, names, fields):
    size = 0
    for line in lines:
        name, value = parse(line)
        field = name + "=" + value
        if field in fields:
            size += 1
        elif name in names:
            size += 2 + len(value)
        else:
            size += 3 + len(name) + len(value)
        names.add(name)
        fields.add(field)
    return size


names = set()
fields = set()
total = 0
for number, lines in enumerate(REQUESTS, 1):
    size = encoded_size(lines, names, fields)
    total += size
    print(f"request {number}: {size} bytes")
print(f"total {total}, table entries {len(fields)}")
