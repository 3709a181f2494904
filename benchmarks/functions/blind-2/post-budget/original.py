def post_budget(text, links):
    used = len(text)
    for link in links:
        if link:
            used += 24
    return {"remaining": 280 - used, "ok": 0 < used <= 280}
