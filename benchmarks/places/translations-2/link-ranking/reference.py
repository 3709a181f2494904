LINKS = {
    "home": ["news", "shop", "about"],
    "news": ["home", "blog"],
    "shop": ["home"],
    "about": ["home", "shop"],
    "blog": ["news", "shop"],
}
DAMPING = 0.85


def rank_pages(links, rounds):
    n = len(links)
    rank = {page: 1 / n for page in links}
    for _ in range(rounds):
        fresh = {page: (1 - DAMPING) / n for page in links}
        for page, targets in links.items():
            share = DAMPING * rank[page] / len(targets)
            for target in targets:
                fresh[target] += share
        rank = fresh
    return rank


rank = rank_pages(LINKS, 20)
for page, score in rank.items():
    print(f"{page}: {score:.4f}")
print(f"total: {sum(rank.values()):.4f}")
