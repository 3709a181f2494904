LINKS = {"home": ["blog", "docs", "shop"], "blog": ["home", "docs"], "docs": ["faq"],
         "shop": ["home", "faq", "blog"], "faq": []}
DAMPING = 0.85


def step(ranks):
    n = len(ranks)
    stranded = sum(ranks[page] for page in LINKS if not LINKS[page])
    base = (1 - DAMPING + DAMPING * stranded) / n
    following = {page: base for page in LINKS}
    for page, targets in LINKS.items():
        for target in targets:
            following[target] += DAMPING * ranks[page] / len(targets)
    return following


ranks = {page: 1 / len(LINKS) for page in LINKS}
for _ in range(8):
    ranks = step(ranks)
after = step(ranks)
drift = sum(abs(after[page] - ranks[page]) for page in LINKS)
for page in sorted(ranks, key=ranks.get, reverse=True):
    print(f"{page} {ranks[page]:.9f}")
print(f"drift {drift:.9f}")
