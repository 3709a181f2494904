TEXTS = {
    "lintel": "PAX INTRANTIBUS SALUS EXEUNTIBUS",
    "plinth": "𐌰𐍄𐍄𐌰 𐌿𐌽𐍃𐌰𐍂 𐌸𐌿 𐌹𐌽 𐌷𐌹𐌼𐌹𐌽𐌰𐌼",
    "sundial": "ΓΝΩΘΙ ΚΑΙΡΟΝ",
}
LINE_GLYPHS = 17
PRICE = 4.37


def glyphs(word):
    return len(word)


def set_lines(text):
    widths = []
    for word in text.split():
        size = glyphs(word)
        if widths and widths[-1] + 1 + size <= LINE_GLYPHS:
            widths[-1] += 1 + size
        else:
            widths.append(size)
    return widths


for stone, text in TEXTS.items():
    widths = set_lines(text)
    cuts = sum(glyphs(w) for w in text.split())
    print(f"{stone} lines:", " ".join(map(str, widths)))
    print(f"{stone} price:", cuts * PRICE + 11.2 * len(widths))
