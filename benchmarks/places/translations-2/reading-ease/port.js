const PASSAGES = {
  notice: "The pool is shut today. Please come back next week.",
  manual: "Disconnect the supply.  Remove the cover carefully.  Inspect every terminal for corrosion.",
  story: "Rain fell all night.  By morning the river had covered the lower meadow.",
};

function syllables(word) {
  const groups = word.toLowerCase().match(/[aeiouy]+/g) ?? [];
  return Math.max(1, groups.length);
}

function analyse(text) {
  const words = text.split(" ");
  const sentences = (text.match(/[.!?]/g) ?? []).length;
  const beats = words.reduce((acc, w) => acc + syllables(w), 0);
  const score = 206.835 - (1.015 * words.length) / sentences - (84.6 * beats) / words.length;
  return [words.length, sentences, score];
}

for (const [title, text] of Object.entries(PASSAGES)) {
  const [words, sentences, score] = analyse(text);
  console.log(`${title}: words ${words} sentences ${sentences} ease ${score.toFixed(1)}`);
}
