def tag_summary(tags):
    counts = {}
    for tag in tags:
        counts[tag] = counts.get(tag, 0) + 1
    parts = [f"{tag} ({n})" if n > 1 else tag for tag, n in counts.items()]
    return ", ".join(parts)
