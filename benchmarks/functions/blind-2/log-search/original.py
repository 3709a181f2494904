def log_search(lines, term):
    hits = [n for n, line in enumerate(lines, start=1) if term in line]
    if not hits:
        return {"count": 0, "first": 0, "last": 0}
    return {"count": len(hits), "first": hits[0], "last": hits[-1]}
