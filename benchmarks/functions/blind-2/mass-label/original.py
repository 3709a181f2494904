def mass_label(kilograms, grams):
    total = kilograms * 1000 + grams
    if total < 0:
        raise ValueError("negative mass")
    handling = "heavy" if total > 23000 else "standard"
    return f"{total} g {handling}"
