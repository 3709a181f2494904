import hsluv


def show(label, channels, values):
    for channel, value in zip(channels, values):
        print(label, channel, repr(value))


for name, code in {"rust": "#b7410e", "steel": "#4682b4", "dark": "#02060a"}.items():
    rgb = hsluv.hex_to_rgb(code)
    show(f"{name} xyz", "xyz", hsluv.rgb_to_xyz(rgb))
    show(f"{name} lch", "lch", hsluv.rgb_to_lch(rgb))
    show(f"{name} hsluv", "hsl", hsluv.hex_to_hsluv(code))
    show(f"{name} hpluv", "hpl", hsluv.hex_to_hpluv(code))

for name, colour in {"green": (130.0, 80.0, 60.0), "violet": (285.5, 45.0, 6.5)}.items():
    show(f"{name} from-hsluv", "rgb", hsluv.hsluv_to_rgb(colour))
    show(f"{name} from-hpluv", "rgb", hsluv.hpluv_to_rgb(colour))
    print(name, "hex", hsluv.hsluv_to_hex(colour))
