"""Perceived brightness of a theme's colours, and the text colour to put on each."""

PALETTE = {
    "primary": "1E6FD9",
    "accent": "F28C28",
    "success": "2FA866",
    "danger": "D93A3A",
    "warning": "F5C842",
    "info": "4FC3E8",
    "muted": "8A8F98",
    "canvas": "FAF7F2",
}


def brightness(colour):
    blue, green, red = bytes.fromhex(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


page = brightness(PALETTE["canvas"])
on_black = 0
for name, colour in PALETTE.items():
    level = brightness(colour)
    ink = "black" if level > 150 else "white"
    on_black += ink == "black"
    print(f"{name}: brightness {level}, against page {(page - level) / 255}, text {ink}")
print(f"with black text: {on_black}")
