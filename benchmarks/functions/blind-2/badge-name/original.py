def badge_name(first, last):
    parts = [p.strip(" ") for p in (first, last)]
    name = " ".join(p for p in parts if p != "")
    if name == "":
        return "Guest"
    return name.title()
