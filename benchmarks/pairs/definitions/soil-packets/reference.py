"""Decode the radio packets of a field's soil probes."""

PACKETS = [
    "0107335870",
    "0208396861",
    "03064c8d78",
    "04095e4354",
    "0507b7a369",
    "0608cb773d",
    "0706c28476",
]
TARGET_MOISTURE = 55.0
MM_PER_POINT = 0.35


def decode(packet):
    raw = bytes.fromhex(packet)
    celsius = int.from_bytes(raw[1:3], "big") / 100
    moisture = raw[3] / 2
    volts = 2.0 + raw[4] / 100
    return raw[0], celsius, moisture, volts


water = 0.0
for packet in PACKETS:
    probe, celsius, moisture, volts = decode(packet)
    need = max(0.0, TARGET_MOISTURE - moisture) * MM_PER_POINT
    water += need
    print(f"probe {probe}: {celsius} C, {volts} V, irrigate {need} mm")
print(f"field average: {water / len(PACKETS)} mm")
