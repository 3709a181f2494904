export interface Variety {
  words: number;
  distinct: number;
  ratio: number;
}

export function lexicalVariety(text: string): Variety {
  const words = text.toLowerCase().match(/\w+/gu);
  if (!words) return { words: 0, distinct: 0, ratio: 0 };
  const distinct = new Set(words).size;
  return { words: words.length, distinct, ratio: distinct / words.length };
}
