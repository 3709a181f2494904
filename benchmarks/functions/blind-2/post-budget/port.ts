export function postBudget(text: string, links: string[]) {
  let used = text.length;
  for (const link of links) {
    if (link) used += 24;
  }
  return { remaining: 280 - used, ok: used > 0 && used <= 280 };
}
