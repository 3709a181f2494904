import thash


def image(w, h, alpha):
    data = []
    for y in range(h):
        for x in range(w):
            data += [(x * 11 + y * y) % 256, (40 + x * y + y * 7) % 256, (200 + x * x + y * 3) % 256,
                     60 + (x * 9 + y * 5) % 190 if alpha else 255]
    return data


for name, w, h, alpha in [("wide", 20, 13, False), ("tall", 11, 18, True), ("square", 14, 14, False), ("strip", 25, 9, True)]:
    code = thash.rgba_to_thumb_hash(w, h, image(w, h, alpha))
    print(f"{name}.length", repr(len(code)))
    for i, byte in enumerate(code):
        print(f"{name}.byte{i}", repr(byte))
    print(f"{name}.aspect", repr(thash.thumb_hash_to_approximate_aspect_ratio(code)))
    average = thash.thumb_hash_to_average_rgba(code)
    for channel, value in zip("rgba", average):
        print(f"{name}.average.{channel}", repr(value))
