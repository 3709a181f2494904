const LINKS = {
  home: ["news", "shop", "about"],
  news: ["home", "blog"],
  shop: ["home"],
  about: ["home", "shop"],
  blog: ["news", "shop"],
};
const DAMPING = 0.85;

function rankPages(links, rounds) {
  const pages = Object.keys(links);
  const n = pages.length;
  let rank = Object.fromEntries(pages.map((page) => [page, 1 / n]));
  for (let round = 0; round < rounds; round++) {
    const fresh = Object.fromEntries(pages.map((page) => [page, (1 - DAMPING) / n]));
    for (const [page, targets] of Object.entries(links)) {
      const share = (DAMPING * rank[page]) / targets.length;
      for (const target of targets) {
        fresh[target] += share;
      }
      rank = fresh;
    }
  }
  return rank;
}

const rank = rankPages(LINKS, 20);
for (const [page, score] of Object.entries(rank)) {
  console.log(`${page}: ${score.toFixed(4)}`);
}
console.log(`total: ${Object.values(rank).reduce((a, b) => a + b, 0).toFixed(4)}`);
