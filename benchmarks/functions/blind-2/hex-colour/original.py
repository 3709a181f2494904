import re


def parse_colour(text):
    match = re.match(r"^#?([0-9a-fA-F]{6})$", text)
    if not match:
        return None
    digits = match.group(1)
    return [int(digits[i:i + 2], 16) for i in (0, 2, 4)]
