def address_line(parts):
    trimmed = [p.strip(" ,") for p in parts]
    kept = [p for p in trimmed if p]
    if not kept:
        return "(no address)"
    return ", ".join(kept)
