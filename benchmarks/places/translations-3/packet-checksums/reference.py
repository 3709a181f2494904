PACKETS = ["ping", "status=ok", "temp:21.5;hum:40", "reboot now"]


def crc32(data):
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            low = crc & 1
            crc >>= 1
            if low:
                crc ^= 0xEDB88320
    return crc ^ 0xFFFFFFFF


def fletcher16(data):
    a = b = 0
    for byte in data:
        a = (a + byte) % 255
        b = (b + a) % 255
    return (b << 8) | a


for n, text in enumerate(PACKETS):
    data = text.encode()
    print(f"packet {n}: length {len(data)} fletcher {fletcher16(data)} crc {crc32(data)}")
