def citation_indices(citations):
    ranked = sorted(citations, reverse=True)
    h = 0
    while h < len(ranked) and ranked[h] >= h + 1:
        h += 1
    return {"h": h, "i10": sum(1 for count in ranked if count >= 10)}
