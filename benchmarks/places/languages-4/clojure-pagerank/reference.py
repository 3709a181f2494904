"""PageRank of a small site, with a dangling page."""
LINKS = {"about": ["home", "team"], "blog": ["home", "post", "shop"], "cart": ["shop", "terms"],
         "home": ["about", "blog", "shop"], "post": ["blog", "shop", "team", "home"],
         "shop": ["cart", "home"], "team": ["about"], "terms": []}
DAMPING = 0.85


def step(rank):
    n = len(LINKS)
    dangling = sum(rank[p] for p, out in LINKS.items() if not out)
    new = dict.fromkeys(LINKS, (1 - DAMPING + DAMPING * dangling) / n)
    for page, out in LINKS.items():
        for target in out:
            new[target] += DAMPING * rank[page] / len(out)
    return new


def pagerank(tolerance):
    rank = dict.fromkeys(LINKS, 1 / len(LINKS))
    rounds = 0
    while True:
        new = step(rank)
        rounds += 1
        if sum(abs(new[p] - rank[p]) for p in LINKS) < tolerance or rounds == 200:
            return new, rounds
        rank = new


def main():
    rank, rounds = pagerank(1e-6)
    for page in sorted(LINKS):
        print(f"{page} rank: {rank[page]}")
        print(f"{page} inbound: {sum(page in out for out in LINKS.values())}")
    print(f"rounds: {rounds}")
    print("top:", ",".join(sorted(rank, key=rank.get, reverse=True)[:3]))
    print(f"concentration: {sum(r * r for r in rank.values())}")


if __name__ == "__main__":
    main()
